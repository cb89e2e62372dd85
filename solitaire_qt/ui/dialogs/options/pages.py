"""The options of each game's rules, and of play."""

from PySide6.QtCore import QSignalBlocker

from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.engine import Rules, rules_for
from solitaire_qt.engine.games import KLONDIKE, VEGAS, option_text, option_values
from solitaire_qt.storage.preferences import ClickMode, Preferences
from solitaire_qt.ui.dialogs.form import Choice, Form
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.option_wording import option_words, rule_set_name, strictness_name
from solitaire_qt.ui.text.progress_wording import kind_name

_CUSTOM = -1


class RulesPage(Form):
    def __init__(self, rules: Rules, deal_kind: DealKind) -> None:
        super().__init__()
        self._rules = rules
        strictness = self._add_strictness() if rules.named_redeals else None
        variant = self._add_variant() if "scoring" in rules.options else None
        for name in rules.options:
            words = option_words(rules, name)
            names = {
                value: words.value_name(option_text(value)) for value in option_values(rules, name)
            }
            choice = self.add_choice(
                name, tr(words.label), names, getattr(rules, name), tr(words.note)
            )
            if strictness is not None and name == "redeals":
                self._link(strictness, choice)
        if variant is not None:
            self._link_variant(variant)
        note = tr(
            "Unless any deal will do, the solver proves that it can be won. Where such deals are "
            "rare, this takes a while."
        )
        kinds = {kind: kind_name(kind) for kind in DealKind}
        self.add_choice("deal_kind", tr("New deals"), kinds, deal_kind, note)

    @property
    def rules(self) -> Rules:
        values = self.values()
        return rules_for(self._rules.game, **{name: values[name] for name in self._rules.options})

    def _add_strictness(self) -> Choice:
        names = {count: strictness_name(count) for count in (*self._rules.named_redeals, _CUSTOM)}
        note = tr("Standard allows three redeals, and Strict one.")
        return self.add_choice("strictness", tr("Strictness"), names, None, note)

    def _add_variant(self) -> Choice:
        names = {rules: rule_set_name(rules) for rules in (KLONDIKE, *VEGAS)}
        note = tr("Vegas limits the redeals, and keeps a bank of your scores.")
        return self.add_choice("variant", tr("Variant"), {**names, None: tr("Custom")}, None, note)

    def _link_variant(self, variant: Choice) -> None:
        """Choosing a variant sets every option, and changing an option renames the variant."""

        def name_options() -> None:
            with QSignalBlocker(variant):
                variant.choose(self.rules if self.rules in (KLONDIKE, *VEGAS) else None)

        def set_options() -> None:
            if chosen := variant.value:
                for name, choice in choices.items():
                    choice.choose(getattr(chosen, name))

        choices = {
            name: field
            for name, field in self.fields.items()
            if name in self._rules.options and isinstance(field, Choice)
        }
        name_options()
        variant.currentIndexChanged.connect(set_options)
        for choice in choices.values():
            choice.currentIndexChanged.connect(name_options)

    def _link(self, strictness: Choice, redeals: Choice) -> None:
        def name_redeals() -> None:
            is_named = redeals.value in self._rules.named_redeals
            strictness.choose(redeals.value if is_named else _CUSTOM)

        def set_redeals() -> None:
            if strictness.value != _CUSTOM:
                redeals.choose(strictness.value)

        name_redeals()
        redeals.currentIndexChanged.connect(name_redeals)
        strictness.currentIndexChanged.connect(set_redeals)


def play_page(now: Preferences) -> Form:
    page = Form()
    page.add_choice(
        "automatic_moves",
        tr("Automatic moves"),
        {True: tr("safe"), False: tr("off")},
        now.automatic_moves,
        tr("A card goes up by itself only when that can never lose the game."),
    )
    modes = {
        ClickMode.BEST_PLACE: tr("sends the card to its best place"),
        ClickMode.SOURCE_THEN_TARGET: tr("picks the card, then its target"),
    }
    page.add_choice(
        "click_mode",
        tr("A click"),
        modes,
        now.click_mode,
        tr("Dragging works either way, and so does a double click for the best place."),
    )
    page.add_switch(
        "click_only_safe_up",
        tr("A click sends a card up only when that is safe"),
        now.click_only_safe_up,
        tr("Until then a click keeps it on the table, where it may still be needed."),
    )
    page.add_choice(
        "hints_peek",
        tr("Hints"),
        {False: tr("use only the cards seen"), True: tr("peek at hidden cards")},
        now.hints_peek,
        tr("A fair hint is a good guess. One that peeks wins whenever the solver can."),
    )
    page.add_switch(
        "verdict_in_open_games",
        tr("Live verdict in open games"),
        now.verdict_in_open_games,
        tr("A mark below the table says whether you can still win."),
    )
    page.add_switch(
        "verdict_in_hidden_games",
        tr("Live verdict in games with hidden cards"),
        now.verdict_in_hidden_games,
        tr("There it peeks, so it counts as help."),
    )
    page.add_switch("show_score", tr("Show the score or par"), now.show_score)
    page.add_switch("show_grade", tr("Show the deal's difficulty"), now.show_grade)
    return page
