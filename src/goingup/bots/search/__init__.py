"""Looking ahead from a view: `expert`, and what the coach relies on."""
