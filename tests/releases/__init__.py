"""A folder for each release. What it stored never changes; its programs follow the upgrade steps in CHANGELOG.md."""
