"""`solitaire-qt` with no command."""

from PySide6.QtGui import QAccessible

from support.launching import launch

__all__ = ["launch"]


def test_a_screen_reader_follows_the_table_that_it_heard_of_at_the_start(qapp, launch):
    def identity(widget):
        return QAccessible.uniqueId(QAccessible.queryAccessibleInterface(widget))

    def note(_old, new):
        if new:
            followed.append(identity(new))

    followed = []
    qapp.focusChanged.connect(note)
    try:
        player = launch("klondike", 3)
        player.keys("S", "Ctrl+H")
    finally:
        qapp.focusChanged.disconnect(note)
    assert followed[-1] == identity(player.window.view)
