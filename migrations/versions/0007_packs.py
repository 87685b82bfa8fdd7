"""Uploaded packs"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "uploaded_packs",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("keeper", sa.String(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.Column("added_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_uploaded_packs"),
    )
    op.create_index("ix_uploaded_packs_keeper", "uploaded_packs", ["keeper"])
    op.create_index("ix_uploaded_packs_digest", "uploaded_packs", ["digest"])
