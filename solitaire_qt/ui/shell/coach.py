"""The main window's coach, and the worker process that does its thinking."""

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from solitaire_qt.coach.worker.command import worker_command
from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.play.coaching.deals import DealFinder, GradeAndPar, LeftDeals
from solitaire_qt.play.coaching.odds import KnownOdds
from solitaire_qt.play.session import Session
from solitaire_qt.storage.stores import Stores
from solitaire_qt.ui.panels.coach import TableCoach
from solitaire_qt.ui.shell.window import MainWindow

SILENCE_MS = 10_000  # a worker that is thinking says so every second


class WorkerProcess(QObject):
    """Runs the worker for a queue, and replaces it when it dies or stops answering."""

    def __init__(self) -> None:
        super().__init__()
        self.queue = RequestQueue(self._send)
        self._is_closed = False
        self.process = QProcess(self)
        self.process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._on_death)
        self.process.errorOccurred.connect(self._on_error)
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self.process.kill)

    def close(self) -> None:
        self._is_closed = True
        self.queue.set_paused(True)
        if self.process.state() != QProcess.ProcessState.NotRunning:
            self.process.kill()
            self.process.waitForFinished(1000)

    def _send(self, line: bytes) -> None:
        if self._is_closed:
            return
        if self.process.state() == QProcess.ProcessState.NotRunning:
            program, *arguments = worker_command()
            self.process.start(program, arguments)
        self.process.write(line)
        if not self._watchdog.isActive():  # a new request is no sign of life
            self._watchdog.start(SILENCE_MS)

    def _read(self) -> None:
        while self.process.canReadLine():
            self.queue.receive(bytes(self.process.readLine().data()))
        if self.queue.awaits_reply:
            self._watchdog.start(SILENCE_MS)
        else:
            self._watchdog.stop()

    def _on_error(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            QTimer.singleShot(100, self, self._on_death)

    def _on_death(self) -> None:
        self._watchdog.stop()
        self.queue.note_death()


class Coach(TableCoach):
    """The coach of the game in progress. It owns the worker, and also asks it about deals."""

    graded = Signal()  # the deal's grade or par has come

    def __init__(self, session: Session, window: MainWindow, stores: Stores) -> None:
        worker, preferences = WorkerProcess(), stores.preferences
        super().__init__(session, worker.queue, window.view.marks, window.messages, preferences)
        self.worker = worker
        self.finder = DealFinder(self.queue)
        self.odds = KnownOdds(self.queue, preferences)
        self.grade_and_par = GradeAndPar(self.queue, self.graded.emit)
        self.left_deals = LeftDeals(
            self.queue,
            stores.results,
            preferences.values.unjudged.split(),
            lambda waiting: preferences.update(unjudged=" ".join(waiting)),
        )
        for widget in self.widgets:
            window.statusBar().addPermanentWidget(widget)
        self.queue.set_paused(not window.is_showing)
        window.showing_changed.connect(lambda: self.queue.set_paused(not window.is_showing))

    def start(self) -> None:
        self.mark.refresh()
        self.chance.refresh()
        self.left_deals.check_next()

    def close(self) -> None:
        self.interrupt()
        self.worker.close()
