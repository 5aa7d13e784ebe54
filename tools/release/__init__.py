"""What a release needs: the static site, the screenshots, and checks of fresh installs."""
