site_name: Empty Chair
site_description: Rules for solo board games, on pages that play the opponent.
# Instant navigation follows only the links under this address.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]
dev_addr: 127.0.0.1:8001 # Out of reach of an offline copy stored from port 8000.
copyright: An unofficial fan site. The games belong to their designers and publishers.

nav:
  - Home: index.md
  - Lost Atlas:
      - Overview: lost-atlas/index.md
      - Play: lost-atlas/play.md
      - Setup: lost-atlas/setup.md
      - Difficulty: lost-atlas/difficulty.md
      - Setup exceptions: lost-atlas/setup-exceptions.md
      - Stock Rounds: lost-atlas/stock-rounds.md
      - Operating Rounds: lost-atlas/operating-rounds.md
      - Laying track: lost-atlas/track.md
      - Breakthrough: lost-atlas/breakthrough.md
      - Earnings: lost-atlas/earnings.md
      - Your own trains: lost-atlas/your-trains.md
      - Companies: lost-atlas/companies.md
      - Mergers and the end: lost-atlas/merger-and-end.md
      - Our rulings: lost-atlas/rulings.md
      - Unconfirmed figures: lost-atlas/unconfirmed.md
      - FAQ: lost-atlas/faq.md
      - Using the Play page: lost-atlas/playing.md
      - The expansion:
          - Landmarks: lost-atlas/landmarks.md
          - New companies: lost-atlas/new-companies.md
          - Events: lost-atlas/events.md
  - Nippon:
      - Overview: nippon/index.md
      - Play: nippon/play.md
      - Setup: nippon/setup.md
      - The Automa's turn: nippon/turn.md
      - Choosing a Region: nippon/regions.md
      - Trains: nippon/trains.md
      - Local Markets: nippon/markets.md
      - Scoring and winning: nippon/scoring.md
      - Modules: nippon/modules.md
      - Our rulings: nippon/rulings.md
      - Unconfirmed figures: nippon/unconfirmed.md
      - FAQ: nippon/faq.md
      - Using the Play page: nippon/playing.md
  - Guides:
      - guide/saves.md
      - guide/embedding.md
      - guide/builder.md
      - guide/format.md
      - guide/format-lost-atlas.md
      - guide/format-nippon.md
      - guide/speed.md
      - guide/contributing.md
  - About: about.md

not_in_nav: /example.md

# Unused files of the theme, which would otherwise be stored for offline use.
exclude_docs: |
  *.map
  /assets/images/favicon.png
  /assets/javascripts/lunr/

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: site_scripts/theme
  logo: assets/logo.svg
  favicon: assets/logo.svg
  font: false # Web fonts come from another origin.
  features:
    - content.code.copy
    - navigation.footer
    - navigation.instant
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme)"
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-auto, name: Switch to light }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/white-balance-sunny, name: Follow the device }

extra:
  generator: false

extra_css:
  - assets/site.css

plugins:
  - search
  - emptychair:
      rules_pages: true
      offline: true

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc:
      permalink: true
      permalink_title: Link to this section
      title: On this page
      toc_depth: 3
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed:
      alternate_style: true
