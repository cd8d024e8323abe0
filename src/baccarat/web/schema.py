"""The database's tables. A released step is never edited: add another."""

APPLICATION_ID = 0x42414343  # "BACC"

STEPS = (
    """
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY,
        token TEXT NOT NULL UNIQUE,
        style TEXT NOT NULL,
        markers INTEGER NOT NULL,
        clock INTEGER NOT NULL,
        rules TEXT NOT NULL
    );
    CREATE TABLE states (
        table_id INTEGER PRIMARY KEY REFERENCES tables,
        state TEXT NOT NULL
    );
    CREATE TABLE commands (
        table_id INTEGER NOT NULL REFERENCES tables,
        owner TEXT NOT NULL,
        id TEXT NOT NULL,
        reply TEXT NOT NULL,
        PRIMARY KEY (table_id, owner, id)
    ) WITHOUT ROWID;
    CREATE TABLE shoes (
        table_id INTEGER NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        coups INTEGER NOT NULL,
        record TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    CREATE TABLE ledger (
        id INTEGER PRIMARY KEY,
        at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        table_id INTEGER NOT NULL REFERENCES tables,
        owner TEXT NOT NULL,
        shoe INTEGER NOT NULL,
        coup INTEGER,
        kind TEXT NOT NULL,  -- buy-in, bet, markers or cash-out
        bet TEXT,
        stake INTEGER,
        amount INTEGER NOT NULL,  -- the change in the seat's balance, in cents
        marked INTEGER NOT NULL  -- the change in the commission that it owes
    );
    CREATE INDEX ledger_by_seat ON ledger (table_id, owner, shoe);
    CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger
        BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
    CREATE TRIGGER ledger_is_never_cut BEFORE DELETE ON ledger
        BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
    """,
    """
    ALTER TABLE tables ADD name TEXT NOT NULL DEFAULT '';
    ALTER TABLE tables ADD buy_in INTEGER;  -- in cents, if the host chose one
    ALTER TABLE tables ADD seat_held INTEGER NOT NULL DEFAULT 300;
    ALTER TABLE shoes ADD standings TEXT NOT NULL DEFAULT '[]';
    """,
)
"""Step n takes the schema from version n - 1 to version n."""
