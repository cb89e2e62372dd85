"""The second release kept scores and the days of daily deals in the archive, apart from results."""

import shutil
from pathlib import Path

from support.player import wait_until


def test_days_won_stay_won_and_scores_stay_on_record(launch, tmp_path):
    for folder in ("config", "data"):
        shutil.copytree(Path(__file__).with_name("second_profile") / folder, tmp_path / folder)
    player = launch(preferences=None)
    before = [result._replace(score=None, day=None) for result in player.results]
    wait_until(lambda: any(result.day for result in player.results))
    assert [result.day for result in player.results if result.day] == ["2026-01-02"]
    assert [each.score for each in player.results if each.game == "klondike"] == [385]
    assert [result._replace(score=None, day=None) for result in player.results] == before
    player.choose("daily")
    assert player.dialog.summary.text().startswith("Days won: 1.")
