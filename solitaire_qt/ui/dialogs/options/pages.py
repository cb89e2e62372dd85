"""The options of each game's rules, and of play."""

from PySide6.QtCore import QSignalBlocker

from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.engine import Rules, rules_for
from solitaire_qt.engine.games import main_variants, option_text, option_values
from solitaire_qt.storage.preferences import ClickMode, Preferences
from solitaire_qt.ui.dialogs.form import Choice, Form
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.option_wording import option_words, variant_name, variant_title
from solitaire_qt.ui.text.progress_wording import kind_name


class RulesPage(Form):
    """A game's options. Where its variants have names, choosing one sets the options below."""

    def __init__(self, rules: Rules, deal_kind: DealKind, *, is_fixed: bool) -> None:
        super().__init__()
        self._rules = rules
        self._options: dict[str, Choice] = {}
        self._variant = None if is_fixed else self._add_variants()
        for name in rules.options:
            words = option_words(rules, name)
            names = {
                value: words.value_name(option_text(value)) for value in option_values(rules, name)
            }
            self._options[name] = self.add_choice(
                name, tr(words.label), names, getattr(rules, name), tr(words.note)
            )
            self._options[name].setEnabled(not is_fixed)
        note = tr(
            "With “Any”, a deal may be impossible to win. For the other choices the solver "
            "proves a win first, which can take a while."
        )
        kinds = {kind: kind_name(kind) for kind in DealKind}
        self.add_choice("deal_kind", tr("New deals"), kinds, deal_kind, note)
        for choice in self._options.values():
            choice.currentIndexChanged.connect(self._name_variant)
        self._name_variant()

    @property
    def rules(self) -> Rules:
        values = {name: choice.value for name, choice in self._options.items()}
        return rules_for(self._rules.game, **values)

    def _add_variants(self) -> Choice | None:
        """Each value of the choice is an index into `main_variants`, or None for other rules."""
        if self._rules.named_redeals:
            name, note = "strictness", tr("Standard allows three redeals, and Strict one.")
        elif "scoring" in self._rules.options:
            name, note = "variant", tr("Vegas limits the redeals, and keeps a bank of your scores.")
        else:
            return None
        names = dict(enumerate(map(variant_name, main_variants(self._rules))))
        title = variant_title(self._rules)
        choice = self.add_choice(name, title, {**names, None: tr("Custom")}, None, note)
        choice.currentIndexChanged.connect(self._set_variant)
        return choice

    def _set_variant(self) -> None:
        if self._variant and self._variant.value is not None:
            variant = main_variants(self.rules)[self._variant.value]
            for name, choice in self._options.items():
                choice.choose(getattr(variant, name))

    def _name_variant(self) -> None:
        if self._variant:
            variants, rules = main_variants(self.rules), self.rules
            with QSignalBlocker(self._variant):
                self._variant.choose(variants.index(rules) if rules in variants else None)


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
    page.add_switch("show_clock", tr("Show the clock"), now.show_clock)
    page.add_switch("show_score", tr("Show the score or par"), now.show_score)
    page.add_switch("show_grade", tr("Show the deal's difficulty"), now.show_grade)
    return page
