"""Care: backups and nodes"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

# It is sent when the transaction commits, and only then. A deleted table counts as one more change.
TELL_NODES = """
CREATE OR REPLACE FUNCTION doomtrack_tell_nodes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('doomtrack_changes', OLD.id || ' ' || coalesce(NEW.revision, OLD.revision + 1));
    RETURN NULL;
END $$
"""


def upgrade() -> None:
    op.create_table(
        "backups",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("size", sa.BigInteger(), nullable=True),
        sa.Column("tried_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("copied", sa.Boolean(), nullable=False),
        sa.Column("problem", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_backups")),
    )
    if op.get_bind().dialect.name == "postgresql":
        op.execute(TELL_NODES)
        op.execute(
            "CREATE TRIGGER tell_nodes AFTER UPDATE OR DELETE ON tables"
            " FOR EACH ROW EXECUTE FUNCTION doomtrack_tell_nodes()"
        )
