"""The encodings, which mypyc compiles together with the rules."""
