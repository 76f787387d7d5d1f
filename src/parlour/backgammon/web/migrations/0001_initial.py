import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import parlour.backgammon.web.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="NextSecret",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "secret",
                    models.CharField(
                        default=parlour.backgammon.web.models.new_secret, max_length=64
                    ),
                ),
                (
                    "person",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=parlour.backgammon.web.models.new_table_id,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "level",
                    models.CharField(
                        blank=True, help_text="Empty between two people.", max_length=20
                    ),
                ),
                (
                    "length",
                    models.PositiveSmallIntegerField(default=0, help_text="0 for a single game."),
                ),
                (
                    "practice",
                    models.BooleanField(default=False, help_text="Set up from a position."),
                ),
                (
                    "invitation",
                    models.CharField(blank=True, help_text="While a seat is free.", max_length=32),
                ),
                ("secret", models.CharField(db_index=True, max_length=64)),
                ("seeds", models.JSONField(default=list)),
                (
                    "rolls",
                    models.PositiveIntegerField(
                        default=0, help_text="How many the dice have given."
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("winner", models.PositiveSmallIntegerField(null=True)),
                ("engine_trouble", models.CharField(blank=True, max_length=20)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("changed", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "rematch",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="backgammon.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("side", models.PositiveSmallIntegerField()),
                ("to_act", models.BooleanField(default=False)),
                ("tutor", models.BooleanField(default=False)),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="backgammon_seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="backgammon.table",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("table", "side"), name="one_on_each_side"),
                    models.UniqueConstraint(fields=("table", "person"), name="one_side_each"),
                ],
            },
        ),
        migrations.CreateModel(
            name="GameLog",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(default=1)),
                ("score", models.JSONField(help_text="Of each side, before this game.")),
                ("crawford", models.BooleanField(default=False)),
                (
                    "set_up",
                    models.JSONField(
                        help_text="A situation, and its fixed `dice` if any.", null=True
                    ),
                ),
                ("entries", models.JSONField(default=list)),
                (
                    "helped",
                    models.BooleanField(
                        default=False, help_text="A hint was given, or the tutor spoke."
                    ),
                ),
                ("ended", models.DateTimeField(null=True)),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="games",
                        to="backgammon.table",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("table", "number"), name="games_in_order")
                ],
            },
        ),
    ]
