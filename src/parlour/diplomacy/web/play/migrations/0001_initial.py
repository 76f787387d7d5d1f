import datetime
import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import parlour.diplomacy.web.play.models.game


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=parlour.diplomacy.web.play.models.game.new_id,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "invitation",
                    models.CharField(blank=True, help_text="Empty once revoked.", max_length=24),
                ),
                ("public_key", models.CharField(blank=True, db_index=True, max_length=24)),
                ("preset", models.CharField(max_length=10)),
                ("turn_length", models.DurationField()),
                ("short_length", models.DurationField(help_text="Of retreats and builds.")),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                ("weekday", models.PositiveSmallIntegerField(default=6, help_text="Monday is 0.")),
                ("hour", models.TimeField(default=datetime.time(21, 0))),
                ("ends_early", models.BooleanField(default=True)),
                ("grace", models.DurationField(default=datetime.timedelta)),
                ("missed_limit", models.PositiveSmallIntegerField(default=2)),
                ("last_year", models.PositiveIntegerField(null=True)),
                ("powers", models.CharField(default="chosen", max_length=10)),
                ("anonymous", models.BooleanField(default=False)),
                ("talks", models.CharField(default="all", max_length=10)),
                ("talks_in_builds", models.BooleanField(default=False)),
                ("practice", models.BooleanField(default=False)),
                ("status", models.CharField(default="forming", max_length=10)),
                ("paused_at", models.DateTimeField(null=True)),
                ("ending", models.CharField(blank=True, max_length=10)),
                ("winners", models.JSONField(default=list)),
                (
                    "master",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("phase", models.CharField(max_length=8)),
                ("kind", models.CharField(max_length=20)),
                ("facts", models.JSONField(default=dict)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="play.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="GamePhase",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(
                        help_text="Counts every opening, even of one phase."
                    ),
                ),
                ("code", models.CharField(max_length=8)),
                ("board", models.JSONField()),
                ("opened", models.DateTimeField(default=django.utils.timezone.now)),
                ("deadline", models.DateTimeField(null=True)),
                (
                    "late",
                    models.JSONField(
                        default=list, help_text="The powers that a grace period waits for."
                    ),
                ),
                ("judged", models.DateTimeField(null=True)),
                (
                    "record",
                    models.JSONField(
                        help_text="The verdict, which is never judged again.", null=True
                    ),
                ),
                ("taken_back", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="phases",
                        to="play.game",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="current",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="play.gamephase",
            ),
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
                (
                    "power",
                    models.CharField(blank=True, help_text="Empty until the draw.", max_length=7),
                ),
                (
                    "bot",
                    models.CharField(
                        blank=True, help_text="The level, if a bot holds it.", max_length=20
                    ),
                ),
                ("left", models.DateTimeField(null=True)),
                (
                    "missed",
                    models.JSONField(
                        default=list, help_text="The phases missed since the last sheet."
                    ),
                ),
                ("wants_draw", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="play.game",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="diplomacy_seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Proposal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.UUIDField(default=uuid.uuid4)),
                ("act", models.CharField(max_length=20)),
                ("power", models.CharField(blank=True, max_length=7)),
                ("bot", models.CharField(blank=True, max_length=20)),
                (
                    "text",
                    models.TextField(
                        blank=True, help_text="A sheet to enter, which no voter sees."
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="play.game",
                    ),
                ),
                ("agreed", models.ManyToManyField(related_name="+", to="play.seat")),
            ],
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.UUIDField(default=uuid.uuid4, unique=True)),
                (
                    "power",
                    models.CharField(
                        blank=True, help_text="Empty for the game master.", max_length=7
                    ),
                ),
                (
                    "conversation",
                    models.CharField(help_text="public, or ENGLAND-FRANCE.", max_length=60),
                ),
                ("text", models.TextField(blank=True)),
                (
                    "plan",
                    models.JSONField(help_text="Orders in standard notation, by power.", null=True),
                ),
                ("sent", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="play.game",
                    ),
                ),
                (
                    "phase",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="play.gamephase",
                    ),
                ),
                ("readers", models.ManyToManyField(related_name="+", to="play.seat")),
            ],
        ),
        migrations.CreateModel(
            name="Sheet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("power", models.CharField(max_length=7)),
                ("text", models.TextField(blank=True)),
                ("notation", models.JSONField(default=list)),
                ("ready", models.BooleanField(default=False)),
                ("revision", models.PositiveIntegerField(default=0)),
                (
                    "editor",
                    models.CharField(
                        blank=True, help_text="The page that last wrote it.", max_length=40
                    ),
                ),
                ("by_master", models.BooleanField(default=False)),
                (
                    "phase",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sheets",
                        to="play.gamephase",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="play.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Statement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("turn", models.CharField(max_length=7)),
                ("power", models.CharField(max_length=7)),
                ("text", models.TextField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="statements",
                        to="play.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Thread",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("conversation", models.CharField(max_length=60)),
                ("unread", models.PositiveIntegerField(default=0)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="threads",
                        to="play.game",
                    ),
                ),
                (
                    "last",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="play.message",
                    ),
                ),
                (
                    "person",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="gamephase",
            constraint=models.UniqueConstraint(fields=("game", "version"), name="version_once"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("game", "person"), name="one_seat_for_a_person"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                condition=models.Q(("left", None), models.Q(("power", ""), _negated=True)),
                fields=("game", "power"),
                name="one_holder_for_a_power",
            ),
        ),
        migrations.AddIndex(
            model_name="message",
            index=models.Index(fields=["game", "conversation", "id"], name="message_in_order"),
        ),
        migrations.AddConstraint(
            model_name="sheet",
            constraint=models.UniqueConstraint(fields=("phase", "power"), name="one_sheet"),
        ),
        migrations.AddConstraint(
            model_name="statement",
            constraint=models.UniqueConstraint(
                fields=("game", "turn", "power"), name="one_statement_a_turn"
            ),
        ),
        migrations.AddConstraint(
            model_name="thread",
            constraint=models.UniqueConstraint(
                fields=("game", "person", "conversation"), name="one_thread"
            ),
        ),
    ]
