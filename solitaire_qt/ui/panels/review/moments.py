"""The moves that mattered, as the review lists, flags and counts them."""

from PySide6.QtGui import QStandardItem

from solitaire_qt.coach.study.lines import is_undone
from solitaire_qt.coach.study.study import Moment, Study
from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.engine import Game
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.icons import icon
from solitaire_qt.ui.panels.review.strip import Flag
from solitaire_qt.ui.text.language import tr, trn
from solitaire_qt.ui.text.mistake_wording import kind_name


def flag_of(game: Game, moment: Moment) -> Flag:
    if moment.mistake is None:
        return Flag.ONLY_MOVE
    if moment.mistake.was_bad_luck:
        return Flag.BAD_LUCK
    return Flag.UNDONE if is_undone(game, moment.index) else Flag.MISTAKE


def item_of(game: Game, moment: Moment) -> QStandardItem:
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


def tally_of(study: Study) -> str:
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
