"""The pages from the title to the grid."""
