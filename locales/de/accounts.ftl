### The title screen, signing up and in, and the settings, in German (model-written).

title-promise = Sieh jede Zahl, bevor du handelst. Spiel jeden Kampf noch einmal ab und prüfe ihn nach.
title-begin = Beginne deine Reise
title-continue = Weiter als { $name }
title-practice = Übungsduell
title-settings = Optionen und Mitwirkende
title-api = API für Tool-Entwickler

sign-up = Registrieren
sign-up-has-account = Ich habe schon ein Konto
sign-up-done = Du bist angemeldet. Falls du deinen Notfallcode nicht gesichert hast, erstelle in den Optionen einen neuen.
sign-in = Anmelden
sign-in-no-account = Ich habe noch kein Konto
sign-in-forgotten = Ich habe mein Passwort vergessen
sign-out = Abmelden
account-name = Kontoname
account-name-hint = Den siehst nur du. Deine Helden bekommen eigene Namen.
password = Passwort
password-hint = Mindestens { $min } Zeichen.
password-current = Aktuelles Passwort
password-new = Neues Passwort
password-change = Passwort ändern
password-changed = Das Passwort ist geändert, und deine anderen Geräte sind abgemeldet.

recover = Konto wiederherstellen
recover-hint = Du hast ihn bei der Registrierung bekommen.
recover-submit = Neues Passwort festlegen
recovery-code = Notfallcode
recovery-code-why = Wenn du dein Passwort vergisst, kommst du nur mit diesem Code wieder hinein. Er wird nur dieses eine Mal gezeigt, also bewahre ihn gut auf.
recovery-code-save = Als Datei speichern
recovery-code-kept = Ich habe ihn gesichert
recovery-code-replace = Neuen Code erstellen
recovery-code-hint = Der alte Code wird ungültig.

settings-language = Sprache
settings-senses = Ton und Haptik
sense-sound = Ton
sense-vibration = Vibration

credits = Mitwirkende
credits-icons = Symbole und einige Porträts von Lorc, Delapouite und weiteren Mitwirkenden, umgefärbt und stellenweise übermalt:
credits-fonts = Alegreya-Schriften von Juan Pablo del Peral, Huerta Tipográfica:
credits-translations = Die Übersetzungen ins Deutsche, Kroatische und Russische stammen von einem Sprachmodell.

password-length = Ein Passwort hat { $min } bis { $max } Zeichen.
wrong-credentials = Der Name oder das Passwort ist falsch.
wrong-recovery-code = Der Name oder der Notfallcode ist falsch.
wrong-password = Das ist nicht dein Passwort.
session-ended = Du wurdest abgemeldet. Melde dich neu an.
