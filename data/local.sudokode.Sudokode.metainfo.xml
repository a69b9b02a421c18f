<?xml version="1.0" encoding="UTF-8"?>
<!-- The licences and a home page are the owner's to add: see docs/development.md. -->
<component type="desktop-application">
  <id>local.sudokode.Sudokode</id>
  <name>Sudokode</name>
  <summary>Check a Sudoku and find the digit to change</summary>
  <description>
    <p>
      Type in a Sudoku that you solved on paper, or open a saved grid, and Sudokode answers YES or
      NO. When it is NO, it tells you how many digits must change, then where, then to what, and
      only as far as you ask.
    </p>
    <p>
      It also tells whether an unfinished grid can still be completed, and checks files of millions
      of grids in a terminal.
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
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
