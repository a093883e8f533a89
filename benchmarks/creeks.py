"""The figures in docs/balance.md: `python -m benchmarks.creeks`. Exits 1 if the AI fails in any creek.

Each shuffled creek has two AIs: one of a skill that goes round SKILLS, and a rival of the middle skill.
"""

import argparse
import sys
from dataclasses import replace
from statistics import fmean, stdev

from racer.ai.roster import Player, draw_stand_in
from racer.lab.creek import Outing, run_creek
from racer.session import NO_LINE, RaceOptions, Session

SKILLS = (0.0, 0.25, 0.5, 0.75, 1.0)
RIVAL_SKILL = 0.5
LONGEST_OUT_OF_VIEW_S = 2.0


def play(seed: int, skill: float) -> tuple[Outing, Outing]:
    """The AI of that skill, then its rival."""
    options = RaceOptions(karts=2, seed=seed, skill=RIVAL_SKILL, stand_in=skill)
    options = replace(options, mode="creek", players=(Player(draw_stand_in(seed)),))
    session = Session(options.setup_on(None), NO_LINE, options)
    outings, (player,) = run_creek(session), session.state.setup.players
    return outings[player], outings[1 - player]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--creeks", type=int, default=200, help="at least 10")
    creeks = max(parser.parse_args().creeks, 2 * len(SKILLS))
    games = [play(seed, SKILLS[seed % len(SKILLS)]) for seed in range(creeks)]

    print("skill  bugs    sd  rival's  wins  wall hits")
    for index, skill in enumerate(SKILLS):
        own, rivals = zip(*games[index :: len(SKILLS)], strict=True)
        bugs = [each.bugs for each in own]
        print(
            f"{skill:5.2f} {fmean(bugs):5.1f} {stdev(bugs):5.1f} {fmean(each.bugs for each in rivals):8.1f}"
            f" {fmean(each.won for each in own):5.0%} {fmean(each.wall_hits for each in own):10.1f}"
        )
    outings = [outing for game in games for outing in game]
    arrived, fewest = sum(each.reached_the_end for each in outings), min(each.bugs for each in outings)
    longest = max(each.longest_out_of_view_s for each in outings)
    print(f"{creeks} creeks, {fmean(each.seconds for each in outings):.0f} s each")
    print(f"{arrived} of {len(outings)} AIs reached the end, and the smallest catch was {fewest}")
    print(f"The longest time out of view was {longest:.2f} s")
    shoved = fmean(each.in_a_buffer_s / each.seconds for each in outings)
    print(f"They were in a buffer for {shoved:.0%} of the time")
    return int(arrived < len(outings) or not fewest or longest > LONGEST_OUT_OF_VIEW_S)


if __name__ == "__main__":
    sys.exit(main())
