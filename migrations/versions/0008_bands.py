"""Afterglow's bands"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "afterglow_bands",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("keeper", sa.String(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.Column("pack", sa.String(), nullable=True),
        sa.Column("removals", sa.Integer(), nullable=False),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["pack"], ["packs.digest"], name="fk_afterglow_bands_pack"),
        sa.PrimaryKeyConstraint("id", name="pk_afterglow_bands"),
    )
    op.create_index("ix_afterglow_bands_keeper", "afterglow_bands", ["keeper"])
