"""The part of `game` that a search runs for each sample, which mypyc compiles."""
