"""What a review shows: a summary, the strip, the moments that mattered, and the moves."""

from PySide6.QtCore import QModelIndex, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListView,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.coach.review.findings import Moment, Review
from solitaire_qt.coach.review.history import fork_of, is_undone
from solitaire_qt.coach.review.report import moment_text, report, tally_text
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import Game, Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.play.coaching.review import ReviewRun
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import icon
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.panels.coach_text import CoachText
from solitaire_qt.ui.panels.review.move_list import MovesView, StepsModel
from solitaire_qt.ui.panels.review.strip import Flag, Strip
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.mistake_wording import kind_name
from solitaire_qt.ui.text.screen_reader import announce
from solitaire_qt.ui.text.wording import failure_note

_MOMENTS_IN_VIEW = 3


class ReviewPage(QWidget):
    step_chosen = Signal(int)
    moment_chosen = Signal(Moment)
    retry_wanted = Signal(Moment, bool)  # and whether with the better line

    def __init__(self) -> None:
        super().__init__()
        self.moment: Moment | None = None
        self._game: Game | None = None
        self._moments: tuple[Moment, ...] = ()
        self._has_chosen = False
        self._featured: tuple[int | None, int] = (None, 0)
        self._voice = Voice()
        self._spoken = ""
        self._model, self._moments_model = StepsModel(), QStandardItemModel(self)

        self.summary, self.tally = theme.label("", Type.STRONG), theme.label(is_muted=True)
        self.strip, self.moments, self.reason = Strip(), MovesView(), CoachText()
        self.try_again, self.line = theme.primary(theme.side_button()), theme.side_button()
        self.longer = theme.side_button()
        self.steps = MovesView()
        self.steps.setModel(self._model)
        self.moments.setModel(self._moments_model)
        self._lay_out()

        self.strip.actionTriggered.connect(lambda: self._choose_step(self.strip.sliderPosition()))
        self.steps.selectionModel().currentChanged.connect(self._choose_row)
        self.moments.selectionModel().currentChanged.connect(self._choose_moment)
        self.moments.clicked.connect(self._choose_moment)
        self.try_again.clicked.connect(lambda: self.retry_wanted.emit(self.moment, False))
        self.line.clicked.connect(lambda: self.retry_wanted.emit(self.moment, True))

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
        for part in (self.summary, self.strip, self.tally, self.moments, self.reason):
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
        column.addWidget(self.steps, 1)
        column.setStretchFactor(self.moments, 100)  # it has the first claim on spare room
        self.strip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scroller.setMinimumWidth(theme.narrowest_panel(self))

    def sizeHint(self) -> QSize:
        return QSize(theme.panel_width(self), 200)

    def hideEvent(self, event: QHideEvent) -> None:
        self._spoken = ""

    def use_four_colours(self, are_used: bool) -> None:
        self.reason.four_colours = self.steps.four_colours = are_used

    def show_review(self, run: ReviewRun, voice: Voice) -> None:
        game, review, is_thinking = run.game, run.review, run.is_thinking
        self._has_chosen &= game is self._game
        self._game, self._voice = game, voice
        findings = review.findings
        summary = report(game, review, voice, is_thinking=is_thinking, explains=False)
        self.summary.setText(failure_note() if run.has_failed else summary)
        self.tally.setText(tally_text(review, voice))
        self.tally.setVisible(bool(self.tally.text()))
        self._list_moments(game, review)
        self._model.show(game, findings, voice, is_thinking=is_thinking)
        flags = [(fork_of(game, each.index), _flag_of(game, each)) for each in review.moments]
        self.strip.show_game(findings, flags)
        self.longer.setText(tr("Think &Longer"))
        is_open = bool(findings.undecided or review.lines_undecided or run.has_failed)
        self.longer.setVisible(is_open and not is_thinking)
        self.strip.setAccessibleName(tr("The whole game"))
        self.moments.setAccessibleName(tr("Moves that mattered"))
        self.steps.setAccessibleName(tr("Moves"))
        self._bring_into_view(findings.losing_step or findings.last_winnable, is_thinking)
        if not is_thinking and self._spoken != self.summary.text():
            self._spoken = self.summary.text()
            announce(self, f"{self._spoken} {self.reason.text()}".strip())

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
        return frozenset()

    def _list_moments(self, game: Game, review: Review) -> None:
        chosen = self.moment.index if self.moment and self._has_chosen else None
        self._moments = review.moments
        with QSignalBlocker(self):
            self._moments_model.clear()
            for moment in review.moments:
                self._moments_model.appendRow(_item_of(game, moment))
        self.moments.setVisible(bool(review.moments))
        self.moments.setMaximumHeight(
            self.moments.height_of(min(len(review.moments), _MOMENTS_IN_VIEW))
        )
        # The player's choice, else the move that lost the game, else the first mistake.
        self._show_moment(
            max(
                review.moments,
                key=lambda each: (
                    each.index == chosen,
                    _flag_of(game, each) in (Flag.MISTAKE, Flag.BAD_LUCK),
                    each.is_to_blame,
                ),
                default=None,
            )
        )

    def _show_moment(self, moment: Moment | None) -> None:
        self.moment = moment
        with QSignalBlocker(self):
            row = self._moments.index(moment) if moment else -1
            self.moments.setCurrentIndex(self._moments_model.index(row, 0))
        text = moment_text(self._game, moment, self._voice) if self._game and moment else ""
        self.reason.setText(text)
        self.reason.setVisible(bool(text))
        self.try_again.setText(tr("Tr&y Again"))
        self.line.setText(tr("Better L&ine"))
        for button in (self.try_again, self.line):
            button.setVisible(bool(moment and moment.mistake))

    def _bring_into_view(self, step: int | None, is_thinking: bool) -> None:
        """Once, so that the player can scroll away."""
        featured = step, len(self._moments)  # each moment takes room from the list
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
        for moment in self._moments:
            if (
                game
                and game.history[moment.index].number == step
                and not is_undone(game, moment.index)
            ):
                self._has_chosen = True
                self._show_moment(moment)
        self.step_chosen.emit(step)

    def _choose_moment(self, index: QModelIndex) -> None:
        if index.isValid() and not self.signalsBlocked():
            self._has_chosen = True
            self._show_moment(self._moments[index.row()])
            self.moment_chosen.emit(self.moment)


def _flag_of(game: Game, moment: Moment) -> Flag:
    if moment.mistake is None:
        return Flag.ONLY_MOVE
    if moment.mistake.was_bad_luck:
        return Flag.BAD_LUCK
    return Flag.UNDONE if is_undone(game, moment.index) else Flag.MISTAKE


def _item_of(game: Game, moment: Moment) -> QStandardItem:
    action, colours = game.history[moment.index], theme.colours()
    if moment.mistake is None:
        name, picture = tr("The only move"), icon("check", colours.blue)
    elif moment.mistake.was_bad_luck:
        name, picture = tr("Bad luck"), icon("question", colours.warning)
    else:
        name, picture = kind_name(moment.mistake.kind), icon("cross", colours.bad)
    if is_undone(game, moment.index):
        name = tr("{mistake} (undone)", mistake=name)
    item = QStandardItem(picture, f"{action.moves_so_far - len(action.moves) + 1}. {name}")
    item.setEditable(False)
    return item
