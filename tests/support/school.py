"""Using the pupils' page and the teacher's."""

import csv
import io

from support.tables import figure, follow, send, shown
from takenoko import Bot
from takenoko.explain.journal import rule_text
from takenoko.rules.rulebook import Rule
from takenoko.school.class_game import USUAL, deal


def played(name, rounds=2, link=USUAL):
    game, bot = deal(link, name, "sv"), Bot("easy", len(name))
    while game.state.round <= rounds and not game.over:
        game.play(bot.choose(game.view()))
    return game


def drop(page, *files, **named):
    named |= {f"{number}.json": data for number, data in enumerate(files)}
    send(page, "Upload", list(named.values()), names=list(named))


def download(page, label):
    """The name and the bytes of the file that a click gives; None if it gives none."""
    sent = []
    page.view.send = lambda message, buffers=(): sent.append((message.get("name"), *buffers))
    follow(page, label)
    return sent[0] if sent else None


def table_of(page, delimiter=";"):
    send(page, "ShowTab", tab="pupils")
    name, data = download(page, "CSV")
    assert name.endswith(".csv") and data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def seated(page, name="Alva"):
    shown(page).name.value = name
    send(page, "SitDown")
    return page


def begin(page, name="Alva", label="Starta spelet"):
    follow(seated(page, name), label)
    return shown(page)


def file_from(page):
    return download(shown(page), "Lämna in")[1]


def bars(page, rule):
    """How many have each grade in a rule, read off the chart."""
    chart = figure(page)
    row = chart["layout"]["yaxis"]["ticktext"].index(rule_text(Rule(rule), "sv").title)
    assert {trace["type"] for trace in chart["data"]} == {"scatter"}
    return [trace["x"][3 * row + 1] - trace["x"][3 * row] for trace in chart["data"]]
