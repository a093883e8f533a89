import random
from types import SimpleNamespace

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent
from racer.ai.skills import Limits, Skills
from racer.ai.trace import Tracer
from racer.ai.tree import FAILURE, RUNNING, SUCCESS, Action, Cooldown, FirstOf, Once, Together, While
from racer.sim.entrant import Entrant
from racer.sim.kart import KartState
from racer.sim.tuning import MEDIUM
from racer.track.track import Place

KART = KartState(0, Entrant("Pip", "fox", "medium", 0, "ace"), MEDIUM, Place(), 0.0)


class Stub(Action):
    def __init__(self, status):
        self.status, self.ticks, self.halts = status, 0, 0

    def tick(self, board, intent):
        self.ticks += 1
        return self.status

    def halt(self):
        self.halts += 1


def is_ready(board):
    return board.last_lap


def tick(node, ready=False, tick=0):
    board = Blackboard(KART, Limits(Skills.all_at(1.0)), random.Random(0), 25.0, tick=tick, last_lap=ready)
    return node.tick(board, Intent())


def test_an_earlier_child_interrupts_and_halts_a_running_one():
    urgent, usual, spare = Stub(FAILURE), Stub(RUNNING), Stub(SUCCESS)
    tree = FirstOf("choice", urgent, Together("both", usual), spare)
    assert [tick(tree), tick(tree)] == [RUNNING, RUNNING]
    assert usual.halts == 0
    urgent.status = SUCCESS
    assert [tick(tree), tick(tree)] == [SUCCESS, SUCCESS]
    assert (usual.ticks, usual.halts, spare.ticks) == (2, 1, 0)


def test_while_halts_its_child_when_the_condition_ends_and_once_carries_on():
    reactive, remembering = Stub(RUNNING), Stub(RUNNING)
    guards = While(is_ready, reactive), Once(is_ready, remembering)
    answers = [[tick(guard, ready=ready) for guard in guards] for ready in (False, True, False)]
    assert answers == [[FAILURE, FAILURE], [RUNNING, RUNNING], [FAILURE, RUNNING]]
    assert (reactive.halts, remembering.halts) == (1, 0)


def test_a_cooldown_runs_and_rests_in_turn():
    node = Cooldown(Stub(RUNNING), run_ticks=2, rest_ticks=3)
    assert [tick(node, tick=n) is RUNNING for n in range(8)] == [1, 1, 0, 0, 0, 1, 1, 0]


def test_a_tracer_shows_the_last_tick_and_leaves_nothing_behind():
    tree = FirstOf("root", While(is_ready, Stub(SUCCESS)), Stub(RUNNING))
    driver = SimpleNamespace(tree=tree)
    tracer = Tracer(driver)
    tick(driver.tree, ready=True)
    tick(driver.tree, ready=False)
    assert tracer.rows() == [
        (0, "root", RUNNING),
        (1, "while ready", FAILURE),
        (2, "stub", None),
        (1, "stub", RUNNING),
    ]
    tracer.detach()
    assert tick(driver.tree, ready=True) is SUCCESS and tracer.rows()[0].status is RUNNING


def test_being_watched_halts_nothing():
    running = Stub(RUNNING)
    driver = SimpleNamespace(tree=FirstOf("root", running))
    tick(driver.tree)
    tracer = Tracer(driver)
    tick(driver.tree)
    tracer.detach()
    tick(driver.tree)
    assert (running.ticks, running.halts) == (3, 0)


def test_a_muted_node_fails_wherever_it_is():
    tree = FirstOf("root", While(is_ready, Stub(RUNNING)), FirstOf("more", Stub(SUCCESS)))
    tree.mute("stub")
    assert tick(tree, ready=True) is FAILURE
