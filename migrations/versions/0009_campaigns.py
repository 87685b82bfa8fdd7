"""Afterglow's campaigns"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "afterglow_campaigns",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("secret", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("pack", sa.String(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["pack"], ["packs.digest"], name="fk_afterglow_campaigns_pack"),
        sa.PrimaryKeyConstraint("id", name="pk_afterglow_campaigns"),
    )
    op.create_table(
        "afterglow_campaigners",
        sa.Column("campaign_id", sa.String(), nullable=False),
        sa.Column("keeper", sa.String(), nullable=False),
        sa.Column("player", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["afterglow_campaigns.id"], name="fk_afterglow_campaigners_campaign_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("campaign_id", "keeper", name="pk_afterglow_campaigners"),
    )
    op.create_index("ix_afterglow_campaigners_keeper", "afterglow_campaigners", ["keeper"])
