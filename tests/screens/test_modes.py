"""A mode with no plan of its own is still shown in its own terms."""

from racer.screens.modes.plans import race_screen
from racer.session import RaceOptions
from racer.sim.modes import MODES
from racer.sim.modes.circuit import Circuit
from racer.sim.tuning import ticks
from racer.track import library
from tests.screens.test_racing import words_under
from tests.support.tracks import oval


class Knockout(Circuit):
    name, briefing, has_laps = "knockout", "Keep out of last place.", False

    def judge(self, state, distances_before, events):
        if state.tick and state.tick % ticks(2) == 0 and state.tick <= ticks(6):
            state.karts[-state.tick // ticks(2)].finish_time = state.time

    def status(self, kart, state):
        return f"{sum(it.finish_time is None for it in state.karts)} left"

    def result(self, kart, state):
        return "out" if kart.id == 2 else None


def test_a_mode_without_laps_has_its_briefing_its_status_and_its_results(stage, monkeypatch, capsys):
    monkeypatch.setitem(MODES, Knockout.name, Knockout())
    stage.change_settings(quality="low", hints=False)
    entry = library.add_user_track(oval(straight=0.0, radius=30.0))
    screen = race_screen(
        stage, RaceOptions(mode="knockout", karts=3), venue=entry, line=entry.line("computed")
    )
    screen.presenter.skip_to(ticks(1))
    hud = words_under(stage.base.aspect2d)
    assert "3 left" in hud and "LAP" not in hud and Knockout.briefing in capsys.readouterr().out
    screen.presenter.skip_to(ticks(7))
    results = words_under(screen.pages.page.root)
    assert "out" in results and "0:04.000" in results and "+-" not in results and "Best lap" not in results
    assert stage.profile.value.auto_rating is None
    screen.close()
