<?xml version="1.0" encoding="UTF-8"?>
<!-- The licences and a home page are the owner's to add: see docs/development.md. -->
<component type="desktop-application">
  <id>local.sudokode.Sudokode</id>
  <name>Sudokode</name>
  <summary>Check a Sudoku and see what went wrong</summary>
  <description>
    <p>
      Type in a Sudoku that you solved on paper, or drop a photo of it, and Sudokode answers YES or
      NO. When it is NO, it tells you what went wrong and why, and only as far as you ask, so that
      you can finish the puzzle yourself.
    </p>
    <p>
      It also gives hints, checks a whole class's answers into a list that can be printed, and
      checks files of millions of grids in a terminal.
    </p>
  </description>
  <launchable type="desktop-id">sudokode.desktop</launchable>
  <translation type="gettext">sudokode</translation>
  <provides>
    <binary>sudokode</binary>
    <binary>sudokode-check</binary>
    <mediatype>text/x-sudoku</mediatype>
    <mediatype>text/x-sudoku-collection</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">360</display_length>
  </requires>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-29"/>
    <release version="1.1.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
