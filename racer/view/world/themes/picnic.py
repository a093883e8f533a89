"""To be built."""

from racer.view.world.themes import forest

DAY, DUSK = forest.DAY, forest.DUSK
