"""Numbers as sentences: amounts, actions, advantages and the glossary."""
