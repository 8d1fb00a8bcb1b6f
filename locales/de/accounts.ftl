### The title screen, signing up and in, and the settings, in German (model-written).

title-promise = Sieh jede Zahl, bevor du handelst. Spiel jeden Kampf noch einmal ab und prüfe ihn nach.
title-begin = Beginne deine Reise
title-continue = Weiter als { $name }
title-practice = Übungsduell
title-hunt = Übungsjagd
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
password-changed = Das Passwort ist geändert. Deine anderen Geräte sind abgemeldet und deine Token widerrufen.

recover = Konto wiederherstellen
recover-hint = Du hast ihn bei der Registrierung bekommen.
recover-submit = Neues Passwort festlegen
recovery-code = Notfallcode
recovery-code-why = Wenn du dein Passwort vergisst, kommst du nur mit diesem Code wieder hinein. Er wird nur dieses eine Mal gezeigt, also bewahre ihn gut auf.
recovery-code-save = Als Datei speichern
recovery-code-kept = Ich habe ihn gesichert
recovery-code-replace = Neuen Code erstellen
recovery-code-hint = Der alte Code wird ungültig.

invite = Einladung
invite-hint = Dieser Server steht nur mit Einladung offen. Den Code bekommst du vom Betreiber.
sign-in-proxy = Weiter
sign-in-or-password = Oder mit einem Passwort:
sign-in-proxy-hint = Diese Seite kennt dich schon, also brauchst du hier kein Passwort.

tokens = Persönliche Token
tokens-about = Mit einem Token handelt dein Programm für dich, in den Grenzen, die du wählst.
token = Token
token-name = Wofür ist es?
token-scopes-label = Was es darf
token-make = Token erstellen
token-once = Kopiere „{ $name }“ jetzt. Es wird nur dieses eine Mal gezeigt.
token-copied = Das Token ist kopiert.
token-made = Erstellt: { $time }
token-unused = Noch nicht benutzt
token-used = Zuletzt benutzt: { $time }
token-revoke = Widerrufen
token-revoke-named = Widerrufen: { $name }
token-revoke-question = „{ $name }“ widerrufen? Sein Programm hört dann auf.
token-keep = Behalten
token-revoked = Das Token gilt nicht mehr.
scope-read = Lesen
scope-read-about = Deine Helden, ihre Duelle und den Chat sehen.
scope-play = Spielen
scope-play-about = Helden erstellen, wandern, sammeln, herstellen, kämpfen und chatten.
scope-trade = Handeln
scope-trade-about = Kaufen, verkaufen, verschenken, wegwerfen, um Einsatz spielen, schmieden und zerlegen.

your-data = Deine Daten
export = Exportieren
export-about = Eine Datei enthält deine Helden, ihre Aufzeichnungen, Nachrichten und Geschäfte.
export-save = Datei speichern
account-delete = Dieses Konto löschen
account-delete-warning = Deine Helden, ihr ganzer Besitz und alle ihre Nachrichten sind dann für immer fort. Ihre Aufzeichnungen bleiben, ohne ihre Namen.
account-delete-name = Tippe zur Bestätigung „{ $name }“
account-delete-password = Dein Passwort
account-delete-submit = Für immer löschen
account-deleted = Dein Konto ist gelöscht.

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
registration-closed = Dieser Server nimmt keine neuen Konten an.
invite-invalid = Diese Einladung ist falsch, verbraucht oder abgelaufen.
proxy-unvouched = Die Seite hat nicht mitgeteilt, wer du bist. Sag dem Betreiber Bescheid.
account-banned = Der Betreiber hat dieses Konto gesperrt.
account-muted = Der Betreiber hat dich stummgeschaltet. Du kannst weder chatten noch herausfordern.
deletion-unconfirmed = Das ist nicht der Name deines Kontos.
token-scopes = Wähle mindestens eine Sache, die das Token darf.
too-many-tokens = Du hast so viele Token, wie ein Konto haben darf ({ $max }). Widerrufe erst eines.
