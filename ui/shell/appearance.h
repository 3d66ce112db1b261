// Gives the whole application the light or the dark theme, and keeps up with the system's choice.
#pragma once

class QMenu;

namespace tempter {

// Fills the menu with the choice of system, light or dark, which is remembered. Its window is watched for news of the
// system's theme.
void fillThemeMenu(QMenu& menu);
void applyTheme();

// The choice of a size for all text, which is remembered.
void fillTextSizeMenu(QMenu& menu);
// For windows that are made after it.
void applyTextSize();

} // namespace tempter
