"""The pages that the editors are built from."""
