"""The screens. Each opens another only through `routes`, and imports none."""
