"""The tables, as the steps that lead from each version of the file to the next. Never change a released step."""

STEPS = (
    (
        # `touched` orders games by their last change without trusting a clock, which a Raspberry Pi lacks.
        "CREATE TABLE games (id INTEGER PRIMARY KEY, touched INTEGER NOT NULL, open INTEGER NOT NULL, score INTEGER,"
        " setup TEXT NOT NULL, seating TEXT NOT NULL)",
        "CREATE TABLE moves (game INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, kind TEXT NOT NULL,"
        " details TEXT NOT NULL, PRIMARY KEY (game, number)) WITHOUT ROWID",
        "CREATE INDEX by_touched ON games (touched)",
        "CREATE INDEX by_open ON games (open, touched)",
        "CREATE INDEX by_score ON games (score)",
    ),
    (
        "CREATE TABLE stocks (digest TEXT PRIMARY KEY, stock TEXT NOT NULL)",
        "ALTER TABLE games ADD stock TEXT REFERENCES stocks",
        "ALTER TABLE games ADD timing TEXT NOT NULL DEFAULT '{}'",
        "ALTER TABLE games ADD previous INTEGER REFERENCES games",
        "ALTER TABLE games ADD unattended INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD winner TEXT",
        "ALTER TABLE games ADD played REAL",  # the time of the latest move, by which evenings are told apart
        "CREATE INDEX by_played ON games (played)",
    ),
)
VERSION = len(STEPS)
