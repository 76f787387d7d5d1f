import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import parlour.backgammon.web.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("backgammon", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Review",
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
                ("text", models.TextField(blank=True, help_text="The file, as plain lines.")),
                (
                    "digest",
                    models.CharField(
                        blank=True, help_text="Of the match in the file.", max_length=64
                    ),
                ),
                ("players", models.JSONField(default=list, help_text="As the file names them.")),
                ("problems", models.JSONField(default=list, help_text="Each in every language.")),
                (
                    "length",
                    models.PositiveSmallIntegerField(default=0, help_text="0 for single games."),
                ),
                ("games", models.PositiveIntegerField(default=0)),
                ("score", models.JSONField(default=list)),
                (
                    "day",
                    models.DateField(
                        default=django.utils.timezone.localdate, help_text="When it was played."
                    ),
                ),
                (
                    "total",
                    models.PositiveIntegerField(
                        default=0, help_text="How many decisions there are."
                    ),
                ),
                ("done", models.PositiveIntegerField(default=0)),
                ("engine_trouble", models.BooleanField(default=False)),
                (
                    "opened",
                    models.DateTimeField(
                        help_text="When someone last came to wait for it.", null=True
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "table",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="review",
                        to="backgammon.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Finding",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(help_text="In the order of play, from 0.")),
                ("stored", models.JSONField()),
                ("game", models.PositiveIntegerField()),
                ("side", models.PositiveSmallIntegerField()),
                ("category", models.CharField(max_length=20)),
                ("loss", models.FloatField()),
                (
                    "counts",
                    models.BooleanField(help_text="It was a real decision, and counts in PR."),
                ),
                ("luck", models.FloatField()),
                ("stake", models.FloatField()),
                ("chance", models.FloatField()),
                (
                    "unaided",
                    models.BooleanField(help_text="Its game was neither helped nor set up."),
                ),
                (
                    "review",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="findings",
                        to="study.review",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Drill",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "question",
                    models.CharField(
                        help_text="An XGID: one mistake, however often.", max_length=80
                    ),
                ),
                (
                    "card",
                    models.JSONField(
                        help_text="The scheduler's memory, once it was answered.", null=True
                    ),
                ),
                ("answers", models.PositiveIntegerField(default=0)),
                (
                    "due",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="None once retired.", null=True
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
                (
                    "finding",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="drills",
                        to="study.finding",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("person", "question"), name="drilled_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Reader",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "side",
                    models.PositiveSmallIntegerField(
                        help_text="The one they played, if any.", null=True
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
                (
                    "review",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="readers",
                        to="study.review",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("review", "person"), name="reads_once")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="finding",
            constraint=models.UniqueConstraint(fields=("review", "number"), name="found_once"),
        ),
    ]
