import pytest
from PySide6.QtGui import QColor, QPalette, QTextDocument

from solitaire_qt.ui.art import theme

SCHEMES = {
    "light": ("#efefef", "#ffffff", "#000000"),
    "dark": ("#323232", "#242424", "#f0f0f0"),
    "stark white": ("#ffffff", "#ffffff", "#000000"),
    "stark black": ("#000000", "#000000", "#ffffff"),
}


@pytest.fixture
def use_scheme(qapp):
    def use(name):
        window, base, text = map(QColor, SCHEMES[name])
        palette = QPalette(window)
        palette.setColor(QPalette.ColorRole.Base, base)
        for role in (QPalette.ColorRole.Text, QPalette.ColorRole.WindowText):
            palette.setColor(role, text)
        qapp.setPalette(palette)
        qapp.processEvents()

    yield use
    qapp.setPalette(QPalette())


def contrast(*pair):
    """As WCAG defines it."""

    def luminance(colour):
        linear = [
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in colour.getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_every_ink_is_legible_on_every_ground(use_scheme, scheme):
    use_scheme(scheme)
    now = theme.colours()
    for ink in (now.text, now.muted, now.accent, now.bad, now.warning, now.blue):
        for ground in (now.window, now.surface, now.wash):
            assert contrast(ink, ground) >= 4.5, (ink.name(), ground.name())


def test_nothing_is_faint_in_high_contrast(use_scheme):
    use_scheme("stark black")
    assert theme.colours().line == theme.colours().muted == QColor("white")


def test_an_open_window_follows_the_system(launch, use_scheme):
    window = launch("freecell", 1).window
    for scheme in ("dark", "light"):
        use_scheme(scheme)
        assert window.header.grab().toImage().pixelColor(1, 1).name() == SCHEMES[scheme][1]


def test_cards_are_named_in_their_colours_and_other_text_stays_text(qapp):
    text = "<b>10♥</b> & Д♠"
    document = QTextDocument()
    document.setHtml(theme.cards_in_colour(text))
    inks = [document.find(name).charFormat().foreground().color() for name in ("10♥", "Д♠")]
    assert document.toPlainText() == text
    assert inks == [theme.colours().bad, theme.colours().text]


def test_a_percent_sign_stays_on_the_line_of_its_number(qapp):
    assert "45\N{NO-BREAK SPACE}%" in theme.cards_in_colour("from about 45 % to")


def test_the_buttons_of_a_dialog_have_no_icons(launch):
    player = launch("freecell", 1)
    player.keys("Ctrl+G")
    assert [button.icon().isNull() for button in player.dialog.buttons.buttons()] == [True, True]
