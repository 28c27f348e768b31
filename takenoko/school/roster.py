"""A class as its teacher sees it: the latest file from each pupil, and what they add up to."""

import csv
import io
import re
from collections import Counter
from statistics import mode
from typing import Literal

from msgspec import Struct

from ..course.progress import Progress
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
Grade = Literal["mastered", "right", "missed", "seen", "new"]


def grade(progress: Progress, rule: Rule) -> Grade:
    status, marks = progress.status(rule), progress.marks(rule)
    if status != "seen":
        return status
    return "right" if marks.streak else "missed" if marks.missed else "seen"


class Tally(Struct, frozen=True):
    """How many pupils have come how far with a rule."""

    rule: Rule
    counts: Counter[Grade]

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
    """A pupil is a name on a device, so namesakes are two, and a second file replaces the first."""

    def __init__(self) -> None:
        self._latest: dict[tuple[str, str], HandIn] = {}

    def __len__(self) -> int:
        return len(self._latest)

    def add(self, data: bytes) -> bool:
        """Whether the pupil is new. A bad file is a ValueError, and changes nothing."""
        file = read_hand_in(data)
        earlier = self._latest.get(_key(file))
        if not earlier or earlier.time <= file.time:
            self._latest[_key(file)] = file
        return not earlier

    def remove(self, file: HandIn) -> None:
        del self._latest[_key(file)]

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
            Tally(rule, Counter(grade(progress, rule) for progress in progresses))
            for rule in self.course.taught_rules
        ]
        return sorted(tallies, key=lambda t: (-t.known_by, -t.counts["mastered"], t.counts["new"]))

    def csv(self, lang: str) -> bytes:
        """As Excel reads it in that language: it needs the byte order mark for å, ä and ö."""
        words, rules, text = catalogue(lang), self.course.taught_rules, io.StringIO()
        say, columns = words.say, words.attributes("school-column")
        writer = csv.writer(text, delimiter=say("school-delimiter"), quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow([*columns.values(), *(rule_text(rule, lang).title for rule in rules)])
        for row in self.rows():
            facts = _facts(row)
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
    if exam := file.progress.exam:
        facts |= {"exam": exam.right, "questions": exam.questions}
    if game := file.game:
        deal = dealt_by(game)
        facts |= {"seed": deal.seed if deal else "", "round": game.state.round}
        facts |= {"points": game.scores[0], "computer": game.scores[1]}
    return facts
