"""The choice of rules, with its folded house rules."""

from markupsafe import Markup

from ...formats.house_rules import CARDS_TO_END, read_rules
from ...rules.rulebook import RULE_SETS, RuleSet
from .macros import Macros
from .messages import ChooseRules, Click, Message

html = Macros("rules.html")


class SetHouseRule(Click, frozen=True):
    key: str
    value: bool | int | None


class UnfoldHouseRules(Click, frozen=True):
    pass


class HouseRules:
    def __init__(self) -> None:
        self._unfolded = False

    def handle(self, message: Message, rules: RuleSet | None) -> RuleSet | None:
        """The rules that a click chooses, if any. House rules outlast a change of set."""
        match message:
            case ChooseRules(name) if name in RULE_SETS:
                return RULE_SETS[name].with_house_rules(**(rules.house_rules if rules else {}))
            case SetHouseRule(key, value) if rules:
                return read_rules({"base": rules.name, **rules.house_rules, key: value})
            case UnfoldHouseRules():
                self._unfolded = not self._unfolded
        return None

    def html(self, rules: RuleSet, lang: str) -> Markup:
        # A number that is the set's own is no house rule, so "as usual" stands for it.
        counts = [n for n in CARDS_TO_END if rules.with_house_rules(cards_to_end=n).cards_to_end]
        return html(
            lang, "house_rules", rules, counts, self._unfolded, UnfoldHouseRules(), SetHouseRule
        )
