import pytest
from PySide6.QtWidgets import QPushButton

from support.player import press_button


@pytest.mark.parametrize("is_notice", [False, True])
def test_a_button_can_be_pressed_as_soon_as_it_is_offered(launch, is_notice):
    player, pressed = launch("freecell", 1), []
    buttons = {"One": lambda: pressed.append(1), "Another": lambda: pressed.append(2)}
    if is_notice:
        player.program.notices.show_below("Title", "Text.", buttons)
    else:
        player.window.messages.say("Text.", buttons)
    for button in player.window.messages.findChildren(QPushButton):
        assert button.width() >= button.sizeHint().width()
        press_button(player.window.messages, button.text())
    assert pressed == [1, 2]
