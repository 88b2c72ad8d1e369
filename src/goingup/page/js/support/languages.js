// Generated from the catalogues by `python3 run.py words`. Do not edit.
export const LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español"};
