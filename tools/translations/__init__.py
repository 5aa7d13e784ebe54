"""Keeping the catalogues in acey_widgets/text/locale/ in step with the source."""
