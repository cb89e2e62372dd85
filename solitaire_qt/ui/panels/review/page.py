"""What a review shows: a summary, the strip, the moments that mattered, and the moves."""

from PySide6.QtCore import QModelIndex, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListView,
    QScrollArea,
    QSizePolicy,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.coach.review import story
from solitaire_qt.coach.review.chances import Luck
from solitaire_qt.coach.review.detours import Detour
from solitaire_qt.coach.review.findings import Moment
from solitaire_qt.coach.review.history import is_undone, move_number
from solitaire_qt.coach.review.report import (
    caveat_text,
    detour_text,
    placed_text,
    progress_text,
    summary_text,
    tally_text,
)
from solitaire_qt.coach.wording import Voice, join_sentences
from solitaire_qt.engine import Game, Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.play.coaching.review import ReviewRun
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.panels.coach_text import CoachText
from solitaire_qt.ui.panels.review.flags import Flag, Highlight, flag_of, highlights, step_of
from solitaire_qt.ui.panels.review.move_list import FIGURE_ROLE, MovesView, StepsModel
from solitaire_qt.ui.panels.review.strip import Strip
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.mistake_wording import kind_name
from solitaire_qt.ui.text.screen_reader import announce
from solitaire_qt.ui.text.wording import failure_note, spell_out_cards

_MOMENTS_IN_VIEW, _LEAST_IN_VIEW = 4, 3
_LINES_FOR_BOTH = 30  # of text, that the page needs for both lists; the curve takes some more
_LINES_FOR_CURVE = 12
_MOMENTS_TAB, _MOVES_TAB = 0, 1


class ReviewPage(QWidget):
    """In a low window the two lists take turns, under tabs."""

    step_chosen = Signal(int)
    moment_chosen = Signal(Moment)
    retry_wanted = Signal(Moment, bool)  # and whether with the better line
    way_wanted = Signal(Game)  # one in which Redo follows the shorter way of a detour

    def __init__(self) -> None:
        super().__init__()
        self._chosen: Highlight | None = None
        self._game: Game | None = None
        self._highlights: list[Highlight] = []
        self._has_chosen = False
        self._featured: tuple[int | None, int] = (None, 0)
        self._voice = Voice()
        self._spoken = "", ""
        self._model, self._moments_model = StepsModel(), QStandardItemModel(self)

        self.summary, self.tally = theme.label("", Type.STRONG), theme.label(is_muted=True)
        self.caveat = theme.label(is_muted=True)
        self.tabs = QTabBar(drawBase=False, usesScrollButtons=False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        for _ in (_MOMENTS_TAB, _MOVES_TAB):
            self.tabs.addTab("")
        self.strip, self.moments, self.reason = Strip(), MovesView(lines=1), CoachText()
        self.try_again, self.line = theme.primary(theme.side_button()), theme.side_button()
        self.longer = theme.side_button()
        self.steps = MovesView()
        self.steps.setModel(self._model)
        self.moments.setModel(self._moments_model)
        self._lay_out()

        self.tabs.currentChanged.connect(self._turn_tab)
        self.strip.actionTriggered.connect(lambda: self._choose_step(self.strip.sliderPosition()))
        self.steps.selectionModel().currentChanged.connect(self._choose_row)
        self.moments.selectionModel().currentChanged.connect(self._choose_moment)
        self.moments.clicked.connect(self._choose_moment)
        self.try_again.clicked.connect(lambda: self.retry_wanted.emit(self.moment, False))
        self.line.clicked.connect(self._show_line)

    @property
    def moment(self) -> Moment | None:
        return self._chosen if isinstance(self._chosen, Moment) else None

    def _show_line(self) -> None:
        if self._game and isinstance(self._chosen, Detour):
            self.way_wanted.emit(self._chosen.shortened(self._game))
        else:
            self.retry_wanted.emit(self.moment, True)

    def _lay_out(self) -> None:
        self.buttons = QVBoxLayout()
        self.buttons.setSpacing(Space.TIGHT)
        answers = QHBoxLayout()
        answers.addWidget(self.try_again)
        answers.addWidget(self.line)
        self.buttons.addLayout(answers)
        self.buttons.addWidget(self.longer)
        # In a very low window the page scrolls, rather than squeeze its parts.
        page, scroller = theme.surface(QWidget()), theme.surface(QScrollArea(widgetResizable=True))
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(page)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(scroller)
        column = QVBoxLayout(page)
        column.setContentsMargins(Space.APART, Space.TIGHT, Space.APART, Space.NEAR)
        column.setSpacing(Space.NEAR)
        # The tabs come first, where no new finding moves them from under the pointer.
        notes, details = (self.tally, self.caveat), (self.moments, self.reason)
        parts: tuple[QWidget, ...] = (self.summary, self.strip, *notes, *details)
        if theme.is_large():  # what scrolls out of sight must not be the lesson
            parts = (self.strip, *details, self.summary, *notes)
        for part in (self.tabs, *parts):
            # Or the page would widen with each finding, and the cards shrink.
            policy = part.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            part.setSizePolicy(policy)
            column.addWidget(part)
        if theme.is_large():  # the page is then sure to scroll, and the buttons must stay in view
            self.buttons.setContentsMargins(Space.NEAR, 0, Space.NEAR, Space.NEAR)
            whole.addLayout(self.buttons)
        else:
            column.addLayout(self.buttons)
        column.addWidget(self.steps, 100)
        column.addStretch(1)
        column.setStretchFactor(self.moments, 10_000)  # it has the first claim on spare room
        self.strip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scroller.setMinimumWidth(theme.narrowest_panel(self))

    def sizeHint(self) -> QSize:
        return QSize(theme.panel_width(self), 200)

    def hideEvent(self, event: QHideEvent) -> None:
        self._spoken = "", ""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def use_four_colours(self, are_used: bool) -> None:
        self.reason.four_colours = self.steps.four_colours = self.moments.four_colours = are_used

    def show_review(self, run: ReviewRun, voice: Voice) -> None:
        game, review, is_thinking = run.game, run.review, run.is_thinking
        self._has_chosen &= game is self._game
        self._game, self._voice = game, voice
        summary = summary_text(game, review, voice, is_thinking=is_thinking)
        self.summary.setText(failure_note() if run.has_failed else theme.unbroken(summary))
        self.tally.setText(theme.unbroken(tally_text(game, review, voice)))
        self.caveat.setText(
            progress_text(review, voice) if run.is_provisional else caveat_text(game, review, voice)
        )
        self._list_highlights(game, highlights(game, review))
        flags = [(step_of(game, each), flag_of(game, each)) for each in self._highlights]
        # Reversed, so that a mistake's mark covers that of luck at the same step.
        marks = {step: flag for step, flag in reversed(flags) if flag is not Flag.UNDONE}
        self._model.show(game, review, marks, voice, is_thinking=is_thinking)
        self.strip.show_game(review, flags[::-1])
        self.longer.setText(tr("Think &Longer"))
        self.longer.setVisible(run.can_think_longer)
        self.tabs.setTabText(_MOMENTS_TAB, tr("Key Moves"))
        self.tabs.setTabText(_MOVES_TAB, tr("All Moves"))
        self.moments.setAccessibleName(tr("Moves that mattered"))
        self.steps.setAccessibleName(tr("Moves"))
        if review.chances or (review.findings.is_won and self._chosen):
            featured = step_of(game, self._chosen) if self._chosen else None
        else:
            featured = review.findings.losing_step or review.findings.last_winnable
        self._bring_into_view(featured, is_thinking)
        if not is_thinking:
            self._speak("" if run.is_provisional else self.caveat.text())

    def _speak(self, caveat: str) -> None:
        """Say the summary with all that explains it, and a later hindsight by itself."""
        summary = self.summary.text()
        if self._spoken[0] != summary:
            announce(self, join_sentences(summary, self.reason.text(), self.tally.text(), caveat))
        elif self._spoken[1] != caveat:
            announce(self, caveat)
        self._spoken = summary, caveat

    def show_step(self, step: int) -> None:
        self.strip.setValue(step)
        if (index := self._model.index_of(step)) != self.steps.currentIndex():
            with QSignalBlocker(self):
                self.steps.setCurrentIndex(index)

    def cards_to_mark(self, table: Position) -> frozenset[Card]:
        """Those that the reason names, while the table is at its move."""
        if self._game and self.moment and self.moment.mistake:
            action = self._game.history[self.moment.index]
            if table in (action.before, action.after):
                return self.moment.mistake.named
        if self._game and isinstance(luck := self._chosen, Luck):
            return frozenset(luck.cards if table == self._game.position_at(luck.step) else ())
        if self._game and isinstance(detour := self._chosen, Detour):
            is_at_start = table == self._game.position_at(detour.start)
            return frozenset([detour.restless_card(self._game)] if is_at_start else ())
        return frozenset()

    def _list_highlights(self, game: Game, found: list[Highlight]) -> None:
        self._highlights = found
        with QSignalBlocker(self):
            self._moments_model.clear()
            for each in found:
                self._moments_model.appendRow(_item_of(game, each, self._voice))
        self.moments.setMaximumHeight(self.moments.height_of(min(len(found), _MOMENTS_IN_VIEW)))
        if theme.is_large():  # the page scrolls, and would squeeze the list to one row
            self.moments.setMinimumHeight(self.moments.height_of(min(len(found), _LEAST_IN_VIEW)))

        def importance(each: Highlight) -> tuple[bool, bool, bool, tuple[int, float]]:
            """The player's choice, else the worst mistake, else the greatest luck or detour."""
            flag = flag_of(game, each)
            size = (100 * each.saving, 0.0) if isinstance(each, Detour) else story.size_of(each)
            is_chosen = self._has_chosen and each == self._chosen
            return is_chosen, flag is Flag.MISTAKE, flag is Flag.UNDONE, size

        self._show_highlight(max(found, key=importance, default=None))

    def _show_highlight(self, highlight: Highlight | None) -> None:
        self._chosen = highlight
        text = _text_of(self._game, highlight, self._voice) if self._game and highlight else ""
        with QSignalBlocker(self):
            row = self._highlights.index(highlight) if highlight else -1
            self.moments.setCurrentIndex(self._moments_model.index(row, 0))
        self.reason.setText(theme.unbroken(text))
        self.try_again.setText(tr("Tr&y Again"))
        is_detour = isinstance(highlight, Detour)
        self.line.setText(tr("Shorter &Way") if is_detour else tr("Better L&ine"))
        self._arrange()

    def _arrange(self) -> None:
        """Show the parts that have something to say, and for which there is room."""
        has_curve = bool(self._game and not self._game.rules.is_open)
        lines = self.height() / self.fontMetrics().lineSpacing()
        is_low = lines < _LINES_FOR_BOTH + _LINES_FOR_CURVE * has_curve
        has_tabs = is_low and bool(self._highlights)
        shows_moves = not has_tabs or self.tabs.currentIndex() == _MOVES_TAB
        shows_moments = bool(self._highlights) and not (has_tabs and shows_moves)
        self.strip.set_tall(lines >= _LINES_FOR_BOTH + _LINES_FOR_CURVE // 2)
        for label in (self.summary, self.tally, self.caveat):
            label.setVisible(bool(label.text()) and not (has_tabs and shows_moves))
        self.tabs.setVisible(has_tabs)
        self.steps.setVisible(shows_moves)
        self.moments.setVisible(shows_moments)
        self.reason.setVisible(shows_moments)
        is_mistake = bool(self.moment and self.moment.mistake)
        has_way = isinstance(self._chosen, Detour) and bool(self._chosen.way)
        self.try_again.setVisible(shows_moments and is_mistake)
        self.line.setVisible(shows_moments and (is_mistake or has_way))

    def _turn_tab(self) -> None:
        self._arrange()
        QTimer.singleShot(0, self, self._scroll)

    def _bring_into_view(self, step: int | None, is_thinking: bool) -> None:
        """Once, so that the player can scroll away."""
        featured = step, len(self._highlights)  # each moment takes room from the list
        if step is not None and featured != self._featured and not is_thinking:
            self._featured = featured
            QTimer.singleShot(0, self, self._scroll)  # once the list has its new height

    def _scroll(self) -> None:
        if (layout := self.layout()) and (step := self._featured[0]) is not None:
            layout.activate()
            index = self._model.index_of(step)
            self.steps.scrollTo(index, QListView.ScrollHint.PositionAtCenter)
            self.moments.scrollTo(self.moments.currentIndex())

    def _choose_row(self, index: QModelIndex) -> None:
        if index.isValid() and not self.signalsBlocked():
            self._choose_step(self._model.step_at(index))

    def _choose_step(self, step: int) -> None:
        game = self._game
        for each in reversed(self._highlights):
            if game and step_of(game, each) == step and flag_of(game, each) is not Flag.UNDONE:
                self._has_chosen = True
                self._show_highlight(each)
        self.step_chosen.emit(step)

    def _choose_moment(self, index: QModelIndex) -> None:
        if index.isValid() and not self.signalsBlocked():
            self._has_chosen = True
            self._show_highlight(chosen := self._highlights[index.row()])
            if isinstance(chosen, Luck):
                self.step_chosen.emit(chosen.step)
            elif isinstance(chosen, Detour):
                self.step_chosen.emit(chosen.start)
            else:
                self.moment_chosen.emit(chosen)


def _text_of(game: Game, highlight: Highlight, voice: Voice) -> str:
    if isinstance(highlight, Luck):
        return story.luck_text(game, highlight, voice)
    if isinstance(highlight, Detour):
        return detour_text(game, highlight, voice)
    return placed_text(game, highlight, voice)


def _item_of(game: Game, highlight: Highlight, voice: Voice) -> QStandardItem:
    if isinstance(highlight, Luck):
        action, name = game.actions[highlight.step - 1], story.luck_name(highlight, voice)
    elif isinstance(highlight, Detour):
        action = game.actions[highlight.start]
        name = tr("A long way round")
    else:
        action = game.history[highlight.index]
        praise = tr("A narrow place") if highlight.traps else tr("The only move")
        name = kind_name(highlight.mistake.kind) if highlight.mistake else praise
        if is_undone(game, highlight.index):
            name = tr("{mistake} (undone)", mistake=name)
    item = QStandardItem(flag_of(game, highlight).icon, f"{move_number(action)}. {name}")
    item.setEditable(False)
    item.setAccessibleText(spell_out_cards(item.text()))
    item.setAccessibleDescription(spell_out_cards(_text_of(game, highlight, voice)))
    if isinstance(highlight, Detour):
        item.setData(f"+{highlight.saving}", FIGURE_ROLE)
    elif not game.rules.is_open:
        item.setData(f"{story.signed(story.shown_change(highlight))} %", FIGURE_ROLE)
    return item
