"""What is legal and what happens: the one copy of the rules, with no I/O and no prose.

mypyc compiles this package. `i64` wraps when compiled and not otherwise, so every value here
stays below 2**62.
"""
