"""Game night: clocks, lent seats, real dice, rewinds and TV pairing"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("night", sa.JSON(none_as_null=True), nullable=True))
    op.add_column("seats", sa.Column("host", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("lent_to", sa.String(), nullable=True))
    op.add_column("seats", sa.Column("real_dice", sa.Boolean(), nullable=True))
    op.add_column("moves", sa.Column("rewinds_to", sa.Integer(), nullable=True))
    op.create_table(
        "pairings",
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("secret", sa.String(), nullable=False),
        sa.Column("asked_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("token", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["token"], ["links.token"], name=op.f("fk_pairings_token"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("code", name=op.f("pk_pairings")),
        sa.UniqueConstraint("secret", name=op.f("uq_pairings_secret")),
    )
