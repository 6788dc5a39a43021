"""An offline, spoken host for a word game that follows the Codenames rules."""
