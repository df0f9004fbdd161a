chips:
  - name: Wafer
    bandwith: 800
