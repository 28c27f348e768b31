"""A chapter's notebook, written from its story. course/README.md describes the result."""

import json
import posixpath
from itertools import groupby

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from takenoko.course.stories import story
from takenoko.course.stories.tasks import typed
from takenoko.course.syllabus import syllabus
from takenoko.explain.catalogue import DEFAULT_LANGUAGE, catalogue, languages
from takenoko.explain.journal import rule_text

RULES = "svenska"  # the rule set that the cells name
BOXED = "original"
LESSONS = syllabus(RULES).chapters
LAB_ONLY = {"tags": ["lab-only"]}
IMPORT = "from takenoko.course.stories import story"


def file_of(number, lang):
    """A chapter's path within notebooks/."""
    lesson = LESSONS[number - 1]
    return lesson.notebook if lang == DEFAULT_LANGUAGE else f"{lang}/{number:02}_{lesson.id}.ipynb"


def literals(game, moves):
    return [json.dumps(move, ensure_ascii=False) for move in typed(game, moves)]


def looks_on(beat):
    return beat.moves or beat.judge or beat.analyse is not None


def goes_on(moments):
    """Whether one of these moments steps from the game as it stands before them."""
    for moment in moments:
        if moment.beat.scene is not None or moment.beat.goal:
            return False
        if looks_on(moment.beat):
            return True
    return False


class Chapter:
    """Yields paragraphs as strings, and all else as cells."""

    def __init__(self, number, lang):
        self.number, self.lang, self.story = number, lang, story(number, RULES, lang)
        words = catalogue(lang)
        self.say, self.names = words.say, words.attributes("chapter-name")
        self.in_language = "" if lang == DEFAULT_LANGUAGE else f', lang="{lang}"'
        self.call = f'story({number}, rules="{RULES}"{self.in_language})'
        self.boxed = story(number, BOXED, lang).summary
        self.differs = self.boxed != self.story.summary
        self.scenes = self.games = self.tasks = 0
        self.game = ""  # the expression for the game as it stands

    def notebook(self):
        cells = []
        for is_prose, run in groupby(filter(None, self.parts()), lambda p: isinstance(p, str)):
            parts = list(run)
            cells += [new_markdown_cell("\n\n".join(parts))] if is_prose else parts
        return new_notebook(cells=cells, metadata={"takenoko": {"lang": self.lang}})

    def parts(self):
        yield f"# {self.title(self.number)}"
        yield f"{self.story.intro} {self.say('chapter-you-are', name=self.story.start.player.name)}"
        yield self.differs and self.say("chapter-boxed.notice")
        yield new_markdown_cell(self.say("chapter-how-to-run"), metadata=LAB_ONLY)
        yield new_code_cell(f"{IMPORT}\n\n{self.names['story']} = {self.call}")
        moments = self.story.moments
        for index, moment in enumerate(moments, 1):
            if moment.beat.goal:
                yield from self.task(moment)
            else:
                yield from self.beat(moment, keep=goes_on(moments[index:]))
        if self.differs:
            yield from self.clickable("chapter-boxed", "example", f', rules="{BOXED}"')
        yield from self.clickable("chapter-exercises", "exercises")
        yield f"## {self.say('chapter-remember')}"
        yield "\n".join(self.points())
        yield from self.links()

    def clickable(self, message, call, arguments=""):
        yield f"## {self.say(message)}"
        yield self.say(f"{message}.say")
        source = f"takenoko.{call}({self.number}{arguments}{self.in_language})"
        yield new_code_cell(f"import takenoko\n\n{source}")

    def points(self):
        for point, boxed in zip(self.story.summary, self.boxed, strict=True):
            yield f"- {point}"
            if boxed != point:
                yield f"  - **{self.say('chapter-boxed')}:** {boxed}"

    def beat(self, moment, keep):
        """A question stands above its own picture, which keeps the answer out of the glance."""
        words, quoted = moment.words, (rule_text(rule, self.lang) for rule in moment.beat.rules)
        yield words.heading and f"## {words.heading}"
        yield words.say
        yield words.ask and f"**{words.ask}**"
        yield "\n".join(f"- **{rule.title}.** {rule.text}" for rule in quoted)
        if moment.beat.scene is not None or looks_on(moment.beat):
            yield new_code_cell(self.step(moment, keep))
        yield words.tell

    def step(self, moment, keep):
        """Each game that is used again gets a new name, so any cell can be run twice."""
        beat, lines = moment.beat, []
        if beat.scene is not None:
            self.game = self.next_scene()
        if beat.moves:
            self.game += f".after({', '.join(literals(moment.before, beat.moves))})"
        if keep and not self.game.isidentifier():
            self.games += 1
            name = f"{self.names['game']}{self.games}"
            lines.append(f"{name} = {self.game}")
            self.game = name
        judged = f".judge({literals(moment.before, [beat.judge])[0]})" if beat.judge else ""
        if beat.analyse is not None:
            judged = f".analyse({', '.join(literals(moment.before, beat.analyse))})"
        lines.append(self.game + judged + self.rules_named(moment))
        return "\n".join(lines)

    def next_scene(self):
        self.scenes += 1
        return f"{self.names['story']}.scene({self.scenes})"

    def rules_named(self, moment):
        """Where the rule sets are compared, each cell says which it plays by."""
        name = self.say(f"rules-{moment.before.state.rules.name}")
        return f"  # {name}" if self.story.lesson.compares else ""

    def task(self, moment):
        """The cell to edit needs no other, since it is the first that many readers run."""
        self.tasks += 1
        yield f"### {self.say('chapter-your-turn', number=self.tasks)}"
        yield moment.words.say
        if moment.beat.scene is not None:
            yield new_code_cell(self.next_scene() + self.rules_named(moment))
        tries, name = literals(moment.before, moment.beat.tries), self.names["task"]
        arguments = tries[0] if len(tries) == 1 else "".join(f"\n    {t}," for t in tries) + "\n"
        yield new_code_cell(
            f"{IMPORT}\n\n{name} = {self.call}.task({self.tasks})\n\n"
            f"# {self.say('chapter-how-to-edit', count=len(tries))}\n"
            f"# {self.say('chapter-how-to-edit.keep', count=len(tries))}\n"
            f"{name}.attempt({arguments})",
            metadata=LAB_ONLY,
        )
        answer = " → ".join(f"`{move}`" for move in typed(moment.before, moment.beat.moves))
        yield f"<details><summary>{self.say('chapter-answer')}</summary>"
        yield from (moment.words.tell, answer, "</details>")

    def title(self, number):
        return f"{number}. {LESSONS[number - 1].title(self.lang)}"

    def link(self, number):
        if number > len(LESSONS):
            return f"[{self.say('chapter-link.exam')}]({self.say('chapter-file.exam')})"
        return f"[{self.title(number)}]({posixpath.basename(file_of(number, self.lang))})"

    def links(self):
        yield f"**{self.say('chapter-link.next')}: {self.link(self.number + 1)}**"
        back = [self.link(self.number - 1)] if self.number > 1 else []
        pages = [
            f"[{self.say(f'chapter-link.{page}')}]({self.say(f'chapter-file.{page}')})"
            for page in ("start", "rules")
        ]
        yield " · ".join([*back, *pages])


def chapters():
    """Each chapter in each language as a notebook that has not been run, by its path."""
    return {
        file_of(number, lang): Chapter(number, lang).notebook()
        for lang in languages()
        for number in range(1, len(LESSONS) + 1)
    }
