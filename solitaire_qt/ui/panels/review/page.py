"""What a review shows: a summary, the strip, the moments that mattered, and the moves."""

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QListView,
    QListWidget,
    QListWidgetItem,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.review.report import report
from solitaire_qt.coach.study.lines import fork_of
from solitaire_qt.coach.study.study import Moment, Study
from solitaire_qt.coach.study.wording import moment_text
from solitaire_qt.coach.wording import Voice, join_sentences
from solitaire_qt.engine import Game, Position
from solitaire_qt.engine.cards import Card
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import icon
from solitaire_qt.ui.art.theme import Space, Type
from solitaire_qt.ui.panels.coach_text import CoachText
from solitaire_qt.ui.panels.review.steps_model import StepsModel
from solitaire_qt.ui.panels.review.steps_view import StepsView
from solitaire_qt.ui.panels.review.strip import Flag, Strip
from solitaire_qt.ui.text.language import tr, trn
from solitaire_qt.ui.text.mistake_wording import kind_name

_MOMENTS_IN_VIEW = 3


class ReviewPage(QWidget):
    step_chosen = Signal(int)
    moment_chosen = Signal(Moment)
    lesson_wanted = Signal(Moment, bool)  # and whether with the better line

    def __init__(self) -> None:
        super().__init__()
        self.moment: Moment | None = None
        self._game: Game | None = None
        self._study = Study(Findings(0))
        self._moments: tuple[Moment, ...] = ()
        self._has_chosen = False
        self._featured: tuple[int | None, int] = (None, 0)
        self._voice = Voice()
        self._model = StepsModel()

        self.summary, self.tally = theme.label("", Type.STRONG), theme.label(is_muted=True)
        self.strip, self.moments, self.reason = Strip(), QListWidget(), CoachText()
        self.try_again, self.line = theme.primary(theme.side_button()), theme.side_button()
        self.longer = theme.side_button()
        self.steps = StepsView()
        self.steps.setModel(self._model)
        self.steps.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._lay_out()

        self.strip.actionTriggered.connect(lambda: self._choose_step(self.strip.sliderPosition()))
        self.steps.selectionModel().currentChanged.connect(self._choose_row)
        self.moments.currentRowChanged.connect(self._choose_moment)
        self.moments.clicked.connect(lambda index: self._choose_moment(index.row()))
        self.try_again.clicked.connect(lambda: self.lesson_wanted.emit(self.moment, False))
        self.line.clicked.connect(lambda: self.lesson_wanted.emit(self.moment, True))

    def _lay_out(self) -> None:
        self.buttons = QVBoxLayout()
        self.buttons.setSpacing(Space.TIGHT)
        for button in (self.try_again, self.line, self.longer):
            self.buttons.addWidget(button)
        # In a low window the page scrolls, rather than squeeze its parts.
        page, scroller = theme.surface(QWidget()), theme.surface(QScrollArea(widgetResizable=True))
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(page)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(scroller)
        column = QVBoxLayout(page)
        column.setContentsMargins(Space.APART, Space.NEAR, Space.APART, Space.APART)
        column.setSpacing(Space.NEAR)
        for part in (self.summary, self.strip, self.tally, self.moments, self.reason):
            # Or the page would widen with each finding, and the cards shrink.
            policy = part.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            part.setSizePolicy(policy)
            column.addWidget(part)
        column.addLayout(self.buttons)
        column.addWidget(self.steps, 1)
        for control in (self.strip, self.moments, self.steps):
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for view in (self.moments, self.steps):
            view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(self.fontMetrics().averageCharWidth() * 52)

    def use_four_colours(self, are_used: bool) -> None:
        self.reason.four_colours = self.steps.four_colours = are_used

    def show_study(self, game: Game, study: Study, voice: Voice, *, is_thinking: bool) -> None:
        self._has_chosen &= game is self._game
        self._game, self._study, self._voice = game, study, voice
        findings = study.findings
        self.summary.setText(report(game, findings, voice, is_thinking=is_thinking, explains=False))
        self.tally.setText(_tally(study))
        self.tally.setVisible(bool(self.tally.text()))
        self._list_moments(game, study)
        self._model.show(game, findings, voice, is_thinking=is_thinking)
        flags = [(fork_of(game, each.index), _flag(game, each)) for each in study.moments]
        self.strip.show_game(findings, flags)
        self.longer.setText(tr("Think &Longer"))
        is_open = bool(findings.undecided or study.lines_undecided)
        self.longer.setVisible(is_open and not is_thinking)
        self.strip.setAccessibleName(tr("The whole game"))
        self.moments.setAccessibleName(tr("Moves that mattered"))
        self.steps.setAccessibleName(tr("Moves"))
        self._bring_into_view(findings.losing_step or findings.last_winnable, is_thinking)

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

    def _list_moments(self, game: Game, study: Study) -> None:
        chosen = self.moment.index if self.moment and self._has_chosen else None
        self._moments = study.moments
        with QSignalBlocker(self.moments):
            self.moments.clear()
            for moment in study.moments:
                self.moments.addItem(_item(game, moment))
        rows = min(len(study.moments), _MOMENTS_IN_VIEW)
        self.moments.setVisible(rows > 0)
        height = rows * self.moments.sizeHintForRow(0) + 2 * self.moments.frameWidth()
        self.moments.setFixedHeight(height)
        # The player's choice, else the move that lost the game, else the first mistake.
        self._show_moment(
            max(
                study.moments,
                key=lambda each: (
                    each.index == chosen,
                    _flag(game, each) in (Flag.MISTAKE, Flag.BAD_LUCK),
                    each.is_to_blame,
                ),
                default=None,
            )
        )

    def _show_moment(self, moment: Moment | None) -> None:
        self.moment = moment
        with QSignalBlocker(self.moments):
            self.moments.setCurrentRow(self._moments.index(moment) if moment else -1)
        text = moment_text(self._game, moment, self._voice) if self._game and moment else ""
        self.reason.setText(text)
        self.reason.setVisible(bool(text))
        self.try_again.setText(tr("Tr&y Again"))
        self.line.setText(tr("Show the Better L&ine"))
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

    def _choose_row(self, index: QModelIndex) -> None:
        if index.isValid() and not self.signalsBlocked():
            self._choose_step(self._model.step_at(index))

    def _choose_step(self, step: int) -> None:
        for moment in self._moments if (game := self._game) else ():
            if game and not _is_undone(game, moment) and game.history[moment.index].number == step:
                self._has_chosen = True
                self._show_moment(moment)
        self.step_chosen.emit(step)

    def _choose_moment(self, row: int) -> None:
        if row >= 0:
            self._has_chosen = True
            self._show_moment(self._moments[row])
            self.moment_chosen.emit(self.moment)


def _is_undone(game: Game, moment: Moment) -> bool:
    action = game.history[moment.index]
    return not any(each is action for each in game.actions[action.number - 1 : action.number])


def _flag(game: Game, moment: Moment) -> Flag:
    if moment.mistake is None:
        return Flag.ONLY_MOVE
    if moment.mistake.was_bad_luck:
        return Flag.BAD_LUCK
    return Flag.UNDONE if _is_undone(game, moment) else Flag.MISTAKE


def _item(game: Game, moment: Moment) -> QListWidgetItem:
    action, colours = game.history[moment.index], theme.colours()
    if moment.mistake is None:
        name, picture = tr("The only move"), icon("check", colours.blue)
    elif moment.mistake.was_bad_luck:
        name, picture = tr("Bad luck"), icon("question", colours.warning)
    else:
        name, picture = kind_name(moment.mistake.kind), icon("cross", colours.bad)
    if _is_undone(game, moment):
        name = tr("{mistake} (undone)", mistake=name)
    item = QListWidgetItem(picture, f"{action.moves_so_far - len(action.moves) + 1}. {name}")
    item.setToolTip(item.text())
    return item


def _tally(study: Study) -> str:
    mistakes = len(study.kinds)
    only = sum(moment.mistake is None for moment in study.moments)
    unlucky, undecided = len(study.moments) - mistakes - only, study.lines_undecided
    is_clean = study.is_finished and study.was_winnable and not study.findings.undecided
    return join_sentences(
        trn("%n mistake.", "%n mistakes.", mistakes) if mistakes else "",
        tr("No mistakes.") if is_clean and not (mistakes or undecided) else "",
        trn("%n stroke of bad luck.", "%n strokes of bad luck.", unlucky) if unlucky else "",
        trn("%n only move found.", "%n only moves found.", only) if only else "",
        trn("%n undone line is undecided.", "%n undone lines are undecided.", undecided)
        if undecided
        else "",
    )
