"""Who brought each picture, and which tables the club's staff have opened"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "picture_keepers",
        sa.Column("keeper", sa.String(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["digest"], ["pictures.digest"], name="fk_picture_keepers_digest", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("keeper", "digest", name="pk_picture_keepers"),
    )
    op.create_index("ix_picture_keepers_digest", "picture_keepers", ["digest"])
    op.create_table(
        "overseen_tables",
        sa.Column("member", sa.String(), nullable=False),
        sa.Column("table_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["member"], ["members.id"], name="fk_overseen_tables_member", ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_overseen_tables_table_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("member", "table_id", name="pk_overseen_tables"),
    )
