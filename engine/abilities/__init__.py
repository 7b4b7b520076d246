"""The vocabulary that card text compiles to: small frozen parts, which `engine.game` executes."""
