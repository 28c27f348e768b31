"""A class as its teacher sees it: the latest file from each pupil, and what they add up to."""

import csv
import io
import re
from collections import Counter
from statistics import mode
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ..course.progress import Progress
from ..course.progress.bookmarks import CHECK, left
from ..course.syllabus import Syllabus, syllabus
from ..explain.catalogue import catalogue
from ..explain.journal import rule_text
from ..explain.labels import told_apart
from ..rules.rulebook import SVENSKA, Rule
from .class_game import dealt_by
from .hand_in import HandIn, read_hand_in

# What a spreadsheet would read as a formula, a number, a date ("Maj 2") or a truth value.
_NOT_TEXT = re.compile(r"^[\W_]|\d|^(true|false|sant|falskt)$", re.IGNORECASE)

# One lesson masters few rules, so a teacher needs finer steps than a learner's three.
Grade = Literal["mastered", "right", "missed", "guessed", "seen", "new"]


def grade(progress: Progress, rule: Rule) -> Grade:
    status, marks = progress.status(rule), progress.marks(rule)
    if status != "seen":
        return status
    if marks.streak or marks.missed:
        return "right" if marks.streak else "missed"
    return "guessed" if marks.misguessed else "seen"


class Tally(Struct, frozen=True):
    """How many pupils have come how far with a rule."""

    rule: Rule
    counts: Counter[Grade]
    misguessed: int  # whatever they have answered since

    @property
    def wrong(self) -> int:
        return self.counts["missed"] + self.counts["guessed"]

    @property
    def known_by(self) -> int:
        return self.counts["mastered"] + self.counts["right"]


class Row(Struct, frozen=True):
    """A pupil in the class's table."""

    name: str  # numbered if there is a namesake
    file: HandIn
    counts: Counter[Grade]  # of rules
    stars: int


class Roster:
    """A pupil is a name on a device, so namesakes are two, and a later file replaces the first.

    A game is replaced only by one that has been begun.
    """

    def __init__(self) -> None:
        self._latest: dict[tuple[str, str], HandIn] = {}
        self._games: dict[tuple[str, str], HandIn] = {}  # the latest with a game that has a move

    def __len__(self) -> int:
        return len(self._latest)

    def add(self, data: bytes) -> bool:
        """Whether the pupil is new. A bad file is a ValueError, and changes nothing."""
        file = read_hand_in(data)
        key, is_new = _key(file), _key(file) not in self._latest
        for files in (self._latest, self._games)[: 2 if file.game and file.game.history else 1]:
            files[key] = max(file, files.get(key, file), key=lambda each: each.time)
        if played := self._games.get(key):
            self._latest[key] = replace(self._latest[key], game=played.game)
        return is_new

    def remove(self, file: HandIn) -> None:
        del self._latest[_key(file)]
        self._games.pop(_key(file), None)

    @property
    def course(self) -> Syllabus:
        """Under the rule set that most of the class plays by."""
        return syllabus(mode([file.rules for file in self._latest.values()] or [SVENSKA.name]))

    def rows(self) -> list[Row]:
        files = [file for _, file in sorted(self._latest.items())]
        course, rows = self.course, []
        for name, file in zip(told_apart([file.name for file in files]), files, strict=True):
            counts = Counter(grade(file.progress, rule) for rule in course.taught_rules)
            stars = sum(file.progress.stars.get(task.id, 0) for task in course.exercises)
            rows.append(Row(name, file, counts, stars))
        return rows

    def tallies(self) -> list[Tally]:
        """The best known rule first."""
        progresses = [file.progress for file in self._latest.values()]
        tallies = [
            Tally(
                rule,
                Counter(grade(progress, rule) for progress in progresses),
                sum(progress.marks(rule).misguessed for progress in progresses),
            )
            for rule in self.course.taught_rules
        ]
        return sorted(tallies, key=lambda t: (-t.known_by, -t.counts["mastered"], t.counts["new"]))

    def to_go_over(self) -> list[Tally]:
        """The three rules that most got wrong last time, and more if a third of the class did."""
        ranked = sorted(self.tallies(), key=lambda t: (-t.wrong, -t.counts["missed"]))
        return [t for n, t in enumerate(ranked) if t.wrong and (n < 3 or 3 * t.wrong >= len(self))]

    def csv(self, lang: str) -> bytes:
        """As Excel reads it in that language: it needs the byte order mark for å, ä and ö."""
        words, rules, text = catalogue(lang), self.course.taught_rules, io.StringIO()
        say, columns = words.say, words.attributes("school-column")
        writer = csv.writer(text, delimiter=say("school-delimiter"), quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow([*columns.values(), *(rule_text(rule, lang).title for rule in rules)])
        for row in self.rows():
            guesses = (rule for rule in rules if row.file.progress.marks(rule).misguessed)
            titles = ", ".join(rule_text(rule, lang).title for rule in guesses)
            facts = _facts(row) | {"guessed": titles}
            grades = (say(f"school-grade.{grade(row.file.progress, rule)}") for rule in rules)
            writer.writerow([*(facts.get(column, "") for column in columns), *grades])
        return text.getvalue().encode("utf-8-sig")


def _key(file: HandIn) -> tuple[str, str]:
    # The Swedish alphabet ends in å, ä, ö, and Unicode has ä before å.
    return file.name.casefold().translate(str.maketrans("åä", "äå")), file.device


def _facts(row: Row) -> dict[str, str | int]:
    file = row.file
    facts: dict[str, str | int] = {
        "name": f"'{row.name}" if _NOT_TEXT.search(row.name) else row.name,
        "time": f"{file.time:%Y-%m-%d %H:%M}",
        "mastered": row.counts["mastered"],
        "right": row.counts["right"],
        "missed": row.counts["missed"],
        "stars": row.stars,
    }
    if (check := left(file.progress, CHECK)).done:
        facts |= {"check": check.right, "checked": check.done}
    if exam := file.progress.exam:
        facts |= {"exam": exam.right, "questions": exam.questions}
    if game := file.game:
        deal = dealt_by(game)
        facts |= {"seed": deal.seed if deal else "", "round": game.state.round}
        facts |= {"points": game.scores[0], "computer": game.scores[1]}
    return facts
