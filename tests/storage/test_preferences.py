import pytest

from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.engine import rules_for
from solitaire_qt.engine.games import GAMES
from solitaire_qt.storage.preferences import Felt, Preferences, PreferenceStore
from solitaire_qt.storage.profile import Trouble
from support.files import kept_copies
from support.games import rule_sets


def another(value):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + 1
    return "3" if type(value) is str else next(other for other in type(value) if other != value)


def test_every_preference_comes_back_with_its_type(profile, troubles):
    changed = Preferences(*map(another, Preferences()))
    PreferenceStore(profile).update(**changed._asdict())
    loaded = PreferenceStore(profile).values
    assert (loaded, troubles) == (changed, [])
    assert list(map(type, loaded)) == list(map(type, changed))


def test_the_old_switch_for_the_vegas_score_becomes_klondikes_option(profile):
    profile.config.mkdir(parents=True, exist_ok=True)
    old = '[General]\nformat=1\nvegas_scoring=true\n\n[rules]\nklondike="draw=3"\n'
    (profile.config / "settings.ini").write_text(old)
    store = PreferenceStore(profile)
    assert store.rules("klondike") == rules_for("klondike", draw=3, scoring="vegas")
    store.set_rules(rules_for("klondike"))
    assert PreferenceStore(profile).rules("klondike") == rules_for("klondike")


@pytest.mark.parametrize("game", GAMES)
def test_rules_come_back_and_can_return_to_the_defaults(profile, game):
    for rules in (rule_sets(game)[0], rules_for(game)):
        PreferenceStore(profile).set_rules(rules)
        assert PreferenceStore(profile).rules(game) == rules


def test_only_a_real_change_is_announced(profile):
    store, changes = PreferenceStore(profile), []
    store.changed.connect(lambda: changes.append(store.deal_kind("kansas")))
    store.update(felt=store.values.felt)
    store.set_deal_kind("kansas", DealKind.WINNABLE)
    store.set_deal_kind("kansas", DealKind.WINNABLE)
    assert changes == [DealKind.WINNABLE]


@pytest.mark.parametrize("kind", DealKind)
def test_each_kind_of_deal_is_remembered(profile, kind):
    store = PreferenceStore(profile)
    store.set_deal_kind("kansas", DealKind.HARD)
    store.set_deal_kind("kansas", kind)
    assert PreferenceStore(profile).deal_kind("kansas") is kind


def test_a_new_kind_of_deal_overrides_the_two_keys_of_earlier_releases(profile):
    profile.config.mkdir(parents=True)
    text = "[General]\nformat=1\n[winnable_only]\nkansas=true\n[grade]\nkansas=hard\n"
    (profile.config / "settings.ini").write_text(text)
    PreferenceStore(profile).set_deal_kind("kansas", DealKind.ANY)
    assert PreferenceStore(profile).deal_kind("kansas") is DealKind.ANY


def test_a_bad_value_falls_back_alone(profile, troubles):
    profile.config.mkdir(parents=True)
    text = "[General]\nformat=1\nfelt=Wine\nshow_clock=True\nsounds=loud\n[rules]\nkansas=cells=9\n"
    (profile.config / "settings.ini").write_text(text)
    store = PreferenceStore(profile)
    assert (store.values, store.rules("kansas")) == (Preferences(felt=Felt.WINE), GAMES["kansas"])
    assert troubles == [Trouble.DAMAGED]


def test_deleting_the_file_starts_afresh(profile, troubles):
    PreferenceStore(profile).update(felt=Felt.WINE)
    (profile.config / "settings.ini").unlink()
    assert (PreferenceStore(profile).values, troubles) == (Preferences(), [])
    (kept,) = kept_copies(profile.config / "settings.ini.bak")
    assert b"felt=wine" in kept


@pytest.mark.parametrize("game", GAMES)
def test_every_game_keeps_its_rules_its_kind_of_deal_and_its_own_games(profile, troubles, game):
    """A hyphen in the game's name once made its settings read as damaged."""
    rules, store = rule_sets(game)[-1], PreferenceStore(profile)
    store.set_rules(rules)
    store.set_deal_kind(game, DealKind.HARD)
    store.name_rules(rules, "Mine")
    again = PreferenceStore(profile)
    assert (again.rules(game), again.deal_kind(game), troubles) == (rules, DealKind.HARD, [])
    ((key, name),) = again.own_games().items()
    assert (again.rules(key), name) == (rules, "Mine")


@pytest.mark.parametrize("entry", ["nonsense", "poker;;A", "freecell;cells=9;A", "freecell;;A"])
def test_an_own_game_that_is_damaged_is_left_out_and_the_others_stay(profile, troubles, entry):
    PreferenceStore(profile).name_rules(rules_for("freecell", cells=6), "Six")
    with (profile.config / "settings.ini").open("a") as file:
        file.write(f'freecell_00000001="{entry}"\n')
    assert list(PreferenceStore(profile).own_games().values()) == ["Six"]
    assert troubles == [Trouble.DAMAGED]
