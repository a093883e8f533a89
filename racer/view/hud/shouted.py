"""The words that a race shows in large letters, so that those can be drawn before it begins."""

from racer.language import ordinal, tr, tr_count


def shouted_words() -> str:
    return "".join(
        (
            *(tr("GO!"), tr("WRONG WAY"), tr("LAP {number}", number=2), tr("FINAL LAP"), tr("HIT!")),
            *(tr("FINISH!"), tr("YOU WIN!"), tr("FINISHED"), tr("TIME'S UP!")),
            tr_count("{count} SECOND LEFT!", "{count} SECONDS LEFT!", 10),
            *map(ordinal, (1, 2, 3, 4)),
        )
    )
