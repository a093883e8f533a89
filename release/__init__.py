"""Builds and checks the archives that players download. docs/packaging.md explains them."""
